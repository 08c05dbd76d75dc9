//! The coach's reasons, against a replay.
