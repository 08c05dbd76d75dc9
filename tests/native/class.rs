//! Class sets, tables and marks.
