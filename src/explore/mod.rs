//! Random play, search and counting.
