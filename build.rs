//! The binary embeds `cases/` and the drivers, so a file added there must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rerun-if-changed=src/submission/drivers");
}
