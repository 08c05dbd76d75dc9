//! Class sets and marking.
