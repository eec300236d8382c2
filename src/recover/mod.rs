//! Games from drawings and damaged records.
