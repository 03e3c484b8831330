//! What a program is given of this machine: the paths that it may read, and its environment.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::run::RunLimits;
use crate::run::{Launch, Sandbox};

pub type Variables = BTreeMap<OsString, OsString>;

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
/// Passed on where they are set, since toolchains and their wrappers need them.
const TOOLCHAIN_VARIABLES: [&str; 10] = [
    "PATH",
    "CONDA_PREFIX",
    "DOTNET_ROOT",
    "GOROOT",
    "JAVA_HOME",
    "KOTLIN_HOME",
    "LD_LIBRARY_PATH",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "RUSTUP_TOOLCHAIN",
];

/// What the user allows programs, beyond their toolchains.
#[derive(Clone, Debug)]
pub struct Access {
    pub allow_read: Vec<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub env: Vec<String>,
    pub protected: bool,
}

impl Default for Access {
    fn default() -> Self {
        Self { allow_read: Vec::new(), env: Vec::new(), protected: true }
    }
}

/// What one program needs.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub read: Vec<PathBuf>,
    pub variables: Variables,
}

impl Access {
    pub fn launch(&self, argv: Vec<OsString>, needs: Needs, limits: RunLimits) -> Launch {
        let sandbox = self.protected.then(|| {
            let all = [system_paths(), needs.read, self.allow_read.clone()].concat();
            let mut read: Vec<OsString> =
                all.iter().filter_map(|path| Some(path.canonicalize().ok()?.into())).collect();
            // As the user spelled them too, since a private /tmp must show a link that lies in it.
            read.extend(
                self.allow_read
                    .iter()
                    .filter_map(|path| Some(std::path::absolute(path).ok()?.into())),
            );
            read.sort();
            read.dedup();
            Sandbox { read, build: None }
        });
        Launch {
            argv,
            env: self.environment(needs.variables).into_iter().collect(),
            folder: None,
            input_files: Vec::new(),
            output_file: None,
            cpu: limits.cutoff(),
            wall: limits.wall(),
            memory: limits.memory,
            reports_memory: true,
            stack: None,
            sandbox,
        }
    }

    /// The variables that the user asked for and that have a value.
    pub fn asked_variables(&self) -> impl Iterator<Item = (OsString, OsString)> {
        self.env.iter().filter_map(|wanted| match wanted.split_once('=') {
            Some((name, value)) => Some((name.into(), value.into())),
            None => Some((wanted.into(), env::var_os(wanted)?)),
        })
    }

    /// Later ones win: a UTF-8 locale, what toolchains need, `needed`, and what the user asked for.
    fn environment(&self, needed: Variables) -> Variables {
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        let mut variables: Variables =
            ["LANG", "LC_ALL"].map(|name| (name.into(), locale.into())).into();
        variables.extend(rustup_home().map(|home| ("RUSTUP_HOME".into(), home.into())));
        for name in TOOLCHAIN_VARIABLES {
            variables.extend(env::var_os(name).map(|value| (name.into(), value)));
        }
        variables.extend(needed);
        variables.extend(self.asked_variables());
        variables
    }
}

fn system_paths() -> Vec<PathBuf> {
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
    let mut paths = Vec::new();
    for file in [Some(tool.to_owned()), fs::canonicalize(tool).ok()].into_iter().flatten() {
        for folder in file.ancestors().skip(1) {
            let holds_the_tool = Some(folder) == file.parent();
            if holds_the_tool && (folder.ends_with("bin") || folder.ends_with("shims")) {
                paths.extend(folder.parent().into_iter().flat_map(prefix_paths));
            } else if (holds_the_tool && folder.join("host/fxr").is_dir())
                || folder.join("conda-meta").is_dir()
            {
                // The top of a .NET installation, or of a conda environment.
                paths.extend(prefix_paths(folder));
            } else if folder.ends_with("Cellar") {
                // A Homebrew package finds its libraries in the others, through links.
                let parts = ["Cellar", "opt", "lib", "etc/openssl@3", "etc/ca-certificates"];
                paths.extend(parts.map(|part| folder.with_file_name(part)));
            }
        }
        if file.with_file_name("rustup").exists() {
            paths.extend(rustup_home());
        }
        paths.push(file);
    }
    paths
}

/// An installation's folder, or only the software in it if it holds other things too.
pub fn prefix_paths(prefix: &Path) -> Vec<PathBuf> {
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
    if home.starts_with(prefix)
        || here.starts_with(prefix)
        || shared.iter().any(|one| one == prefix)
    {
        SOFTWARE.map(|part| prefix.join(part)).into()
    } else {
        vec![prefix.to_owned()]
    }
}

fn rustup_home() -> Option<PathBuf> {
    let home = env::var_os("RUSTUP_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".rustup")));
    home.filter(|home| home.is_dir())
}
