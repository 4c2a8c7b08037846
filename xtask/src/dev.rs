//! Serves the page from its sources, and compiles the wasm again whenever the Rust changes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};

use crate::build;
use crate::engine::{self, FULL};
use crate::tools::{npm_tool, root, sorted_entries};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Each file under `src/`, by its path from there, with the time of its last change.
type Sources = BTreeSet<(PathBuf, SystemTime)>;

/// The flags are passed on to Vite, which reloads the page when it or an engine changes.
pub fn serve(flags: &[String]) -> Result<()> {
    let engines = engine::all()?.into_iter();
    let names: Vec<_> = engines.map(|engine| engine.name).collect();
    let mut built = sources()?;
    build_engines(&names)?;
    let mut vite = npm_tool("vite")?
        .args(["--config", build::SITE_CONFIG, "--clearScreen", "false"])
        .args(flags)
        // Vite ends when its input does, and so never outlives this program.
        .stdin(Stdio::piped())
        .spawn()?;
    let mut seen = built.clone();
    loop {
        sleep(POLL_INTERVAL);
        if let Some(status) = vite.try_wait()? {
            ensure!(status.success(), "vite failed ({status})");
            return Ok(());
        }
        // An editor's temporary file may vanish while the folder is read.
        let Ok(current) = sources() else { continue };
        if current == seen {
            continue;
        }
        seen = current;
        let changes = seen.symmetric_difference(&built);
        let changed: Vec<_> = changes.map(|(path, _)| path.as_path()).collect();
        match build_engines(&affected_engines(&changed, &names)) {
            Ok(()) => built = seen.clone(),
            Err(error) => eprintln!("{error:#}. Waiting for the next change."),
        }
    }
}

/// The engines to build, the full one last. A folder named after an engine is in no other but the
/// full one, and any other file may be in all of them.
fn affected_engines(changed: &[&Path], names: &[String]) -> Vec<String> {
    let is_shared = |path: &Path| !names.iter().any(|name| path.starts_with(name));
    let is_affected = |name: &String| {
        let mut paths = changed.iter();
        name != FULL && paths.any(|path| path.starts_with(name) || is_shared(path))
    };
    let games = names.iter().filter(|name| is_affected(name)).cloned();
    games.chain([FULL.to_owned()]).collect()
}

/// One at a time, so that the page has the first as early as it can.
fn build_engines(names: &[String]) -> Result<()> {
    for name in names {
        let start = Instant::now();
        engine::build_chosen(&[name.clone(), "--dev".to_owned()])?;
        eprintln!("Built {name} in {:.1} s", start.elapsed().as_secs_f32());
    }
    build::presets()
}

fn sources() -> Result<Sources> {
    let top = root().join("src");
    let mut sources = Sources::new();
    let mut unread = vec![top.clone()];
    while let Some(path) = unread.pop() {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            unread.extend(sorted_entries(&path)?);
        } else {
            sources.insert((path.strip_prefix(&top)?.to_owned(), metadata.modified()?));
        }
    }
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn affected_by(changed: &[&str]) -> Vec<String> {
        let paths: Vec<_> = changed.iter().map(Path::new).collect();
        affected_engines(&paths, &[FULL, "mines", "snake"].map(String::from))
    }

    #[test]
    fn a_change_to_one_game_builds_that_game_and_then_the_full_engine() {
        assert_eq!(affected_by(&["snake/rules.rs"]), ["snake", FULL]);
    }

    #[test]
    fn a_change_to_shared_code_builds_every_engine() {
        let changed = ["snake/rules.rs", "game/log.rs"];
        assert_eq!(affected_by(&changed), ["mines", "snake", FULL]);
    }
}
