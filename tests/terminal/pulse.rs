//! A real PulseAudio server of the test's own, whose only device is a null sink that is recorded.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;

pub struct Pulse {
    folder: PathBuf,
    children: Vec<Child>,
}

/// The value of `PULSE_SERVER` that leads to the server of `home`, whether or not it is running.
pub fn address(home: &Home) -> String {
    format!("unix:{}/pulse/socket", home.path().display())
}

impl Pulse {
    pub fn start(home: &Home) -> Self {
        let folder = home.path().join("pulse");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        let mut pulse = Self {
            folder,
            children: Vec::new(),
        };
        let socket = pulse.folder.join("socket").display().to_string();
        let server = pulse
            .command("pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["--realtime=no", "--high-priority=no"])
            .arg("--load=module-null-sink sink_name=room")
            .arg(format!(
                "--load=module-native-protocol-unix socket={socket}"
            ))
            .spawn();
        pulse.children.push(server.expect("no pulseaudio"));
        pulse.until("the server", |pulse| pulse.list("sinks").contains("room"));
        let recorder = pulse
            .command("parec")
            .args(["--device=room.monitor", "--latency-msec=20"])
            .args(["--format=s16le", "--channels=1"])
            .stdout(File::create(pulse.folder.join("heard")).unwrap())
            .spawn();
        pulse.children.push(recorder.expect("no parec"));
        pulse.until("the recorder", |pulse| !pulse.heard().is_empty());
        pulse
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var("PATH").unwrap())
            .env("HOME", &self.folder)
            .env("XDG_RUNTIME_DIR", &self.folder)
            .env(
                "PULSE_SERVER",
                format!("unix:{}/socket", self.folder.display()),
            )
            .stderr(Stdio::null());
        command
    }

    fn until(&self, what: &str, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn list(&self, what: &str) -> String {
        let listed = self.command("pactl").args(["list", what]).output();
        String::from_utf8(listed.expect("no pactl").stdout).unwrap()
    }

    fn heard(&self) -> Vec<i16> {
        let bytes = fs::read(self.folder.join("heard")).unwrap();
        let (samples, _) = bytes.as_chunks();
        samples.iter().copied().map(i16::from_le_bytes).collect()
    }

    /// The loudest sample so far.
    pub fn peak(&self) -> u16 {
        let heard = self.heard().into_iter().map(i16::unsigned_abs);
        heard.max().unwrap_or(0)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.children[0]), signal).unwrap();
    }

    pub fn remove_the_device(&self) {
        let mut unload = self.command("pactl");
        unload.args(["unload-module", "module-null-sink"]);
        assert!(unload.status().unwrap().success());
    }
}

impl Drop for Pulse {
    fn drop(&mut self) {
        for child in &mut self.children {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
