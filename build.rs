//! The binary embeds `cases/`, so a file added there must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=cases");
}
