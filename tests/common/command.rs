//! Runs the `sledge` command.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const SLEDGE: &str = env!("CARGO_BIN_EXE_sledge");

/// A folder to run the command in.
pub struct Desk(PathBuf);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Desk {
    /// An empty folder. No two tests may use one name.
    pub fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("desks").join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// The top of the checkout, for commands that write no file.
    pub fn root() -> Self {
        Self(super::ROOT.into())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Starts a program with pipes for its three streams.
    pub fn start(&self, program: &str, arguments: &[impl AsRef<str>]) -> Child {
        let mut command = Command::new(program);
        command.args(arguments.iter().map(AsRef::as_ref)).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, arguments: &[impl AsRef<str>], input: &str) -> Ran {
        finish(self.start(SLEDGE, arguments), input)
    }

    /// Runs it with no input, and arguments that have spaces between them.
    pub fn sledge(&self, arguments: &str) -> Ran {
        self.run(&arguments.split(' ').collect::<Vec<_>>(), "")
    }

    /// The one record that it gives with `--json`.
    pub fn record(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.sledge(&format!("{arguments} --json")).out).unwrap()
    }

    pub fn bash(&self, script: &str) -> Ran {
        finish(self.start("bash", &["-c", script]), "")
    }
}

fn finish(mut child: Child, input: &str) -> Ran {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|threads| {
        threads.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
