//! The coach's steps, reasons and exercises.
