//! The binary, used as a person would use it. One test program, since linking is slow.

mod audit;
mod bad_input;
mod browser;
mod docs;
mod examples;
mod explain;
mod export;
mod folders;
mod generate;
mod languages;
mod protection;
mod reports;
mod stress;
mod support;
mod verdicts;
