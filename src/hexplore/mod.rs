//! Hexplore.
