//! Finding, installing and running the tools that the commands need.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const GET_RUST: &str = "install Rust from https://rustup.rs";
const GET_NODE: &str = "install Node 20.19 or later from https://nodejs.org";
/// The oldest that Vite runs on.
const OLDEST_NODE: [u32; 2] = [20, 19];

pub fn root() -> PathBuf {
    // `cargo run` sets this anew, so a moved checkout still finds itself.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name("")
}

/// A command that runs in the project's root, or one line on how to get the tool.
pub fn tool(name: &str, how_to_get_it: &str) -> Result<Command> {
    let Ok(path) = which::which(name) else {
        bail!("{name} is missing: {how_to_get_it}");
    };
    let mut command = Command::new(path);
    command.current_dir(root());
    Ok(command)
}

pub fn cargo() -> Result<Command> {
    tool("cargo", GET_RUST)
}

pub fn node_tool(name: &str) -> Result<Command> {
    tool(name, GET_NODE)
}

/// A program from the project's npm packages, which are installed first if need be.
pub fn npm_tool(name: &str) -> Result<Command> {
    ensure_npm_packages()?;
    let path = root().join("node_modules/.bin").join(name);
    tool(&path.to_string_lossy(), "run `npm ci --ignore-scripts`")
}

pub fn bench() -> Result<Command> {
    let mut command = npm_tool("tsx")?;
    command.arg("tests/bench/main.ts");
    Ok(command)
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program())
        .file_name()
        .unwrap_or_default();
    let name = program.to_string_lossy().into_owned();
    let status = command
        .status()
        .with_context(|| format!("{name} did not start"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// Becomes the command where the system can, so that stopping this process stops it too.
pub fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(command).into());
    #[cfg(not(unix))]
    run(command)
}

/// Whether the command starts and succeeds. It prints nothing.
pub fn works(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

pub fn ask_rustc(arguments: &[&str]) -> Result<String> {
    let printed = tool("rustc", GET_RUST)?.args(arguments).output()?.stdout;
    Ok(String::from_utf8(printed)?.trim().to_owned())
}

pub fn ensure_wasm_target() -> Result<()> {
    let libraries = ask_rustc(&["--print", "target-libdir", "--target", WASM_TARGET])?;
    if Path::new(&libraries).exists() {
        return Ok(());
    }
    add_with_rustup("target", WASM_TARGET)
}

/// Makes sure of `cargo <subcommand>`, which is part of this rustup component.
pub fn ensure_component(subcommand: &str, component: &str) -> Result<()> {
    if works(cargo()?.args([subcommand, "--version"])) {
        return Ok(());
    }
    add_with_rustup("component", component)
}

fn add_with_rustup(kind: &str, name: &str) -> Result<()> {
    tool("rustup", GET_RUST)
        .and_then(|mut rustup| run(rustup.args([kind, "add", name])))
        .map_err(|_| {
            anyhow!(
                "Rust's {name} {kind} is missing: run `rustup {kind} add {name}`, \
                 or install it the way you installed Rust"
            )
        })
}

pub fn ensure_npm_packages() -> Result<()> {
    ensure_recent_node()?;
    let installed = root().join("node_modules/.package-lock.json");
    if is_fresh(&installed, &root().join("package-lock.json")) {
        return Ok(());
    }
    eprintln!("Installing the npm packages");
    // The package's own `prepare` script is this program, so scripts stay off. When npm runs
    // that script it hands down its flags, which must not apply here.
    run(node_tool("npm")?
        .args([
            "ci",
            "--ignore-scripts",
            "--include=dev",
            "--no-audit",
            "--no-fund",
        ])
        .args(["--dry-run=false", "--global=false"])
        .stdout(std::io::stderr()))
}

fn ensure_recent_node() -> Result<()> {
    let printed = node_tool("node")?.arg("--version").output()?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    let version = printed.trim().trim_start_matches('v');
    let numbers: Vec<u32> = version.split('.').flat_map(str::parse).collect();
    ensure!(
        numbers.as_slice() >= OLDEST_NODE.as_slice(),
        "Node {version} is too old: {GET_NODE}"
    );
    Ok(())
}

/// Whether `output` exists and was written after `input`.
fn is_fresh(output: &Path, input: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    modified(output).is_some() && modified(output) >= modified(input)
}

pub fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
