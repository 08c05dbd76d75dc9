//! Class sets and marking, for the terminal and the page alike.
