//! Turns solutions into steps and reasons that a person can hold in mind.
