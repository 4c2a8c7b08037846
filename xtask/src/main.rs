//! The project's commands: `cargo xtask <command>`.

mod browsers;
mod build;
mod dev;
mod engine;
mod test;
mod tools;

use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask <command>
  serve [--host H] [--port P]         build the game, and serve it to this computer and phones
  dev [--host H] [--port P]           serve the sources, and show each change as it is saved
  test [--data DIR] [--all-browsers]  run every check; DIR holds the public puzzles, and
                                      --all-browsers fails without Firefox and WebKit
  dist                                write the site to dist/ and the package to pkg/
  engine [full] [GAME...] [--quick]   build only the wasm; --quick leaves out wasm-opt, and
                                      --dev also compiles as `dev` does
  bench [NAME...] [--data DIR]        measure the shipped wasm and page";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<()> {
    let Some((command, rest)) = arguments.split_first() else {
        bail!("name a command\n{USAGE}");
    };
    if arguments
        .iter()
        .any(|word| word == "--help" || word == "-h")
    {
        println!("{USAGE}");
        return Ok(());
    }
    match command.as_str() {
        "serve" => serve(rest),
        "dev" => dev::serve(rest),
        "test" => test::everything(&test::Options::parse(rest)?),
        "dist" if rest.is_empty() => build::everything(),
        "dist" => bail!("dist takes no arguments"),
        "engine" => engine::build_chosen(rest),
        "bench" => bench(rest),
        _ => bail!("there is no command called {command}\n{USAGE}"),
    }
}

fn serve(flags: &[String]) -> Result<()> {
    eprintln!("Building Fairsquare. The first time takes a few minutes.");
    build::everything()?;
    tools::hand_over(tools::node_tool("node")?.arg("pkg/lib/cli.js").args(flags))
}

fn bench(arguments: &[String]) -> Result<()> {
    build::everything()?;
    let mut bench = tools::bench()?;
    match browsers::CHROMIUM.find() {
        Ok(path) => {
            bench.env(browsers::CHROMIUM.variable, path);
        }
        Err(advice) => eprintln!("The page's benchmarks cannot run. {advice}"),
    }
    tools::hand_over(bench.args(arguments))
}
