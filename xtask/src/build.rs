//! Builds the engines, the npm package and the site.

use anyhow::Result;

use crate::engine;
use crate::tools::{self, npm_tool, run};

pub const SITE_CONFIG: &str = "www/build/site.config.ts";

pub fn everything() -> Result<()> {
    // Before the long compilation, so that a missing Node is reported at once.
    tools::ensure_npm_packages()?;
    engine::build_chosen(&[])?;
    run(npm_tool("tsc")?.args(["--project", "npm"]))?;
    presets()?;
    bundle("www/build/package.config.ts")?;
    bundle(SITE_CONFIG)
}

/// Writes `pkg/presets/` from the full engine.
pub fn presets() -> Result<()> {
    run(npm_tool("tsx")?.arg("xtask/write-presets.ts"))
}

fn bundle(config: &str) -> Result<()> {
    // Under `npm pack`, the standard output belongs to npm's answer.
    run(npm_tool("vite")?
        .args(["build", "--logLevel", "warn", "--config", config])
        .stdout(std::io::stderr()))
}
