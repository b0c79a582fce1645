//! What stands in for the command line in a browser: links and dropped files choose what runs.

mod drops;
mod pile;
#[cfg(target_arch = "wasm32")]
mod requests;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod verification;

#[cfg(target_arch = "wasm32")]
pub use requests::run;
