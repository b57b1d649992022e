//! Every distribution against a CDF that we did not write, and proof that such a test can fail.

mod continuous;
mod controls;
mod discrete;
mod judge;
mod laws;
