//! Finding the browsers that the tests drive, and installing Chromium.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

use crate::tools::{self, run, works};

pub struct Browser {
    pub name: &'static str,
    /// Overrides the search, and tells the tests what it found.
    pub variable: &'static str,
    /// Names on the `PATH`, and paths inside the folders where applications are installed.
    places: &'static [&'static str],
    /// Whether Playwright can download this browser for itself.
    may_be_downloaded: bool,
    how_to_get_it: &'static str,
}

pub const CHROMIUM: Browser = Browser {
    name: "Chromium",
    variable: "FAIRSQUARE_CHROMIUM",
    places: &[
        // The same engine without the browser's own windows, in which the tests run much faster.
        "chromium-headless-shell",
        "chromium",
        "google-chrome",
        "google-chrome-stable",
        "chromium-browser",
        "Google Chrome.app/Contents/MacOS/Google Chrome",
        "Chromium.app/Contents/MacOS/Chromium",
        "Google/Chrome/Application/chrome.exe",
        "Chromium/Application/chrome.exe",
    ],
    may_be_downloaded: true,
    how_to_get_it: if cfg!(target_os = "macos") {
        "run `brew install --cask google-chrome`"
    } else if cfg!(windows) {
        "run `winget install Google.Chrome`"
    } else {
        "run `sudo apt-get install chromium`, or your system's equivalent"
    },
};

pub const FIREFOX: Browser = Browser {
    name: "Firefox",
    variable: "FAIRSQUARE_FIREFOX",
    places: &[
        "firefox-esr",
        "firefox",
        "Firefox.app/Contents/MacOS/firefox",
        "Mozilla Firefox/firefox.exe",
    ],
    may_be_downloaded: false,
    how_to_get_it: if cfg!(target_os = "macos") {
        "run `brew install --cask firefox`"
    } else if cfg!(windows) {
        "run `winget install Mozilla.Firefox`"
    } else {
        "run `sudo apt-get install firefox-esr`, or your system's equivalent"
    },
};

pub const WEBKIT: Browser = Browser {
    name: "WebKit",
    variable: "FAIRSQUARE_WEBKIT",
    places: &["WebKitWebDriver"],
    may_be_downloaded: false,
    how_to_get_it: "on Linux, run `sudo apt-get install webkit2gtk-driver xvfb`",
};

impl Browser {
    pub fn find(&self) -> Result<PathBuf> {
        let Self { name, variable, .. } = self;
        if let Some(chosen) = env::var_os(variable) {
            return which::which(&chosen)
                .map_err(|_| anyhow!("{variable} names {chosen:?}, which is not a program"));
        }
        self.places
            .iter()
            .flat_map(|place| programs_at(place))
            .find(|program| !is_stub(program))
            .or_else(|| self.may_be_downloaded.then(downloaded_chromium)?)
            .with_context(|| {
                let advice = self.how_to_get_it;
                format!("{name} is missing: {advice}, or put its path in {variable}")
            })
    }
}

pub fn find_or_install_chromium() -> Result<PathBuf> {
    if env::var_os(CHROMIUM.variable).is_none() {
        for install in [install_with_apt, download_chromium] {
            if let Ok(path) = CHROMIUM.find() {
                return Ok(path);
            }
            if let Err(reason) = install() {
                eprintln!("Could not install Chromium that way: {reason}");
            }
        }
    }
    CHROMIUM.find()
}

fn programs_at(place: &str) -> Vec<PathBuf> {
    let windows = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].map(env::var_os);
    let mac = [Some("/".into()), env::home_dir()].map(|top| Some(top?.join("Applications")));
    let folders = windows.into_iter().flatten().map(PathBuf::from);
    let folders = folders.chain(mac.into_iter().flatten());
    let installed = folders.map(|folder| folder.join(place));
    let on_path = which::which(place).ok();
    on_path
        .into_iter()
        .chain(installed)
        .filter(|path| path.is_file())
        .collect()
}

/// Ubuntu's browser packages may hold only a script that asks for a snap to be installed.
fn is_stub(program: &Path) -> bool {
    let is_script = std::fs::read_to_string(program).is_ok();
    is_script && !works(Command::new(program).arg("--version"))
}

fn install_with_apt() -> Result<()> {
    eprintln!("Chromium is missing; trying apt-get");
    let is_root = Command::new("id").arg("-u").output()?.stdout == b"0\n";
    ensure!(is_root, "it needs root");
    for arguments in ["update -qq", "install -y --no-install-recommends chromium"] {
        run(tools::tool("apt-get", "this is not a Debian system")?
            .env("DEBIAN_FRONTEND", "noninteractive")
            .args(arguments.split(' ')))?;
    }
    Ok(())
}

fn download_chromium() -> Result<()> {
    eprintln!("Chromium is missing; trying Playwright's download");
    run(tools::npm_tool("playwright")?.args(["install", "--no-shell", "chromium"]))
}

fn downloaded_chromium() -> Option<PathBuf> {
    let script = "require('@playwright/test').chromium.executablePath()";
    let mut node = tools::node_tool("node").ok()?;
    let printed = node.args(["--print", script]).output().ok()?.stdout;
    let path = PathBuf::from(String::from_utf8_lossy(&printed).trim());
    path.is_file().then_some(path)
}
