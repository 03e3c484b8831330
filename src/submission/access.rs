//! What a program is given of this machine: the paths that it may read, and its environment.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Programs, libraries and the few settings that runtimes read. Not all of `/usr`: containers keep
/// the project in `/usr/src`.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /libx32 /nix/store /gnu/store /proc \
    /dev/zero /dev/random /dev/urandom /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm \
    /etc/alternatives /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime /etc/timezone \
    /etc/passwd /etc/group /etc/nsswitch.conf /etc/ssl/openssl.cnf /etc/crypto-policies";
/// Folders in `/etc` whose names start so belong to a runtime.
const RUNTIME_SETTINGS: [&str; 3] = ["java", "python", "pypy"];
/// The parts of a prefix that hold installed software.
const SOFTWARE: [&str; 7] = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include"];

pub fn system_paths() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM.split_whitespace().map(PathBuf::from).collect();
    for prefix in ["/usr", "/usr/local"] {
        paths.extend(SOFTWARE.iter().chain(&["share"]).map(|part| Path::new(prefix).join(part)));
    }
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let of_runtime = |name: OsString| {
        RUNTIME_SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start))
    };
    paths.extend(settings.filter(|entry| of_runtime(entry.file_name())).map(|entry| entry.path()));
    paths
}

/// What a tool needs to read of its own installation, wherever that is.
pub fn tool_paths(tool: &Path) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let here = env::current_dir().unwrap_or_default();
    let shared = [
        "/usr".into(),
        "/usr/local".into(),
        "/opt".into(),
        env::temp_dir(),
        home.join(".local"),
        home.join(".cargo"),
    ];
    let mut paths = Vec::new();
    for file in [Some(tool.to_owned()), fs::canonicalize(tool).ok()].into_iter().flatten() {
        let folder =
            file.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"));
        match folder.and_then(Path::parent) {
            // A prefix that holds other things too gives up only its software.
            Some(prefix)
                if home.starts_with(prefix)
                    || here.starts_with(prefix)
                    || shared.iter().any(|s| s == prefix) =>
            {
                paths.extend(SOFTWARE.map(|part| prefix.join(part)));
            }
            Some(prefix) => paths.push(prefix.to_owned()),
            None => {}
        }
        if file.with_file_name("rustup").exists() {
            paths.extend(rustup_home());
        }
        paths.push(file);
    }
    paths
}

fn rustup_home() -> Option<PathBuf> {
    let home = env::var_os("RUSTUP_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".rustup")));
    home.filter(|home| home.is_dir())
}

/// The path, a UTF-8 locale, what toolchains and their shims need, and the variables `asked` for
/// as `NAME` or `NAME=VALUE`.
pub fn environment(asked: &[String]) -> Vec<(OsString, OsString)> {
    let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
    let mut variables: Vec<(OsString, OsString)> =
        ["LANG", "LC_ALL"].map(|name| (name.into(), locale.into())).into();
    variables.extend(rustup_home().map(|home| ("RUSTUP_HOME".into(), home.into())));
    let toolchains = [
        "PATH",
        "JAVA_HOME",
        "GOROOT",
        "PYENV_ROOT",
        "PYENV_VERSION",
        "RUSTUP_TOOLCHAIN",
        "LD_LIBRARY_PATH",
    ];
    for wanted in toolchains.into_iter().chain(asked.iter().map(String::as_str)) {
        let (name, value) = match wanted.split_once('=') {
            Some((name, value)) => (name, Some(value.into())),
            None => (wanted, env::var_os(wanted)),
        };
        variables.retain(|(other, _)| other != name);
        variables.extend(value.map(|value| (name.into(), value)));
    }
    variables
}
