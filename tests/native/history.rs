//! Saves, merging and statistics.
