//! `listen`, on a loopback port of the system's choosing.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{json, Value};

use crate::support::*;

const JSON: &str = "Content-Type: application/json";

struct Listener {
    scratch: Scratch,
    child: Child,
    said: BufReader<ChildStdout>,
    port: u16,
}

impl Listener {
    fn start() -> Self {
        Self::start_in(Scratch::with_case("", "", ""), &[])
    }

    fn start_in(scratch: Scratch, flags: &[&str]) -> Self {
        let mut child = scratch
            .command(&["listen", "--port", "0"])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(std::fs::File::create(scratch.0.join("log")).unwrap())
            .spawn()
            .unwrap();
        let mut listener =
            Self { scratch, said: BufReader::new(child.stdout.take().unwrap()), child, port: 0 };
        listener.port = listener.line().split([':', '.']).nth(1).unwrap().parse().unwrap();
        listener
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.said.read_line(&mut line).unwrap();
        line
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// Sends these bytes, and gives the HTTP status of the response.
    fn send(&self, request: impl AsRef<[u8]>) -> String {
        let mut stream = self.connect();
        stream.write_all(request.as_ref()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        status(stream)
    }

    /// Posts a problem as the extension does, and gives what the listener says of it.
    fn post(&mut self, problem: &Value) -> String {
        assert_eq!(
            self.send(request(
                &format!("{JSON}\r\nOrigin: chrome-extension://abc"),
                &problem.to_string()
            )),
            "200"
        );
        let mut said = self.line();
        while !said.contains("Next: ") {
            said += &self.line();
        }
        said
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn request(headers: &str, body: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn status(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer.split(' ').nth(1).unwrap().into()
}

fn problem(name: &str, url: &str) -> Value {
    json!({
        "name": name, "url": url, "timeLimit": 1500, "memoryLimit": 128,
        "tests": [{ "input": "1\n5\n", "output": "5\n" }, { "input": "2\n5 6\n", "output": "11\n" }],
        "input": { "type": "stdin" }, "output": { "type": "stdout" }, "batch": { "id": "b", "size": 2 },
    })
}

#[test]
fn the_extensions_post_is_accepted_and_a_web_pages_is_refused() {
    let mut listener =
        Listener::start_in(Scratch::with_case("url = 'https://boj.kr/2'", "", ""), &[]);
    let page = format!("{JSON}\r\nOrigin: https://page.example");
    assert_eq!(
        listener.send(request(&page, &problem("No", "https://boj.kr/1").to_string())),
        "403"
    );
    let said = listener.post(&problem("Sum", "https://boj.kr/2"));
    assert!(said.starts_with("Kept crates/problems/p (Sum), new samples: 2"), "{said}");
    assert!(listener.scratch.read("log").contains("refused a request: it comes from a web page"));
    assert!(!listener.scratch.0.join("crates/problems/boj-1").exists());
}

#[test]
#[ignore = "slow: builds three problems"]
fn a_contest_becomes_working_crates_whatever_its_titles_are() {
    let mut listener = Listener::start();
    let title = "\"합\" '''\n*/ fn x() {\r\n[package] \\ \u{202e}\u{0}";
    listener.post(&problem("A. Sum", "https://codeforces.com/contest/9001/problem/A"));
    listener.post(&problem(title, "https://codeforces.com/contest/9001/problem/B"));
    let mut filed = problem("C. Files", "https://codeforces.com/contest/9001/problem/C");
    filed["input"] = json!({ "type": "file", "fileName": "sum {0}.in" });
    filed["output"] = json!({ "type": "file", "fileName": "sum {0}.out" });
    listener.post(&filed);
    let scratch = &listener.scratch;
    for letter in ["a", "b", "c"] {
        let main = format!("crates/problems/cf-9001-{letter}/src/main.rs");
        scratch.write(&main, scratch.read(&main).replace("todo!()", "a[..n].iter().sum()"));
    }
    scratch
        .judge(&["check", "cf-9001-a", "9001B", "c"])
        .exits(0)
        .on_stdout("6 passed")
        .omits("warning");
    let workspace = judge_core::workspace::Workspace::load(&scratch.0).unwrap();
    let received = workspace.find("cf-9001-b").unwrap();
    let limits = received.settings().unwrap().limits;
    assert_eq!(
        (received.title(), limits.time.as_millis(), limits.memory >> 20),
        (Some(title), 1500, 128)
    );
}

#[test]
#[ignore = "slow: builds a problem"]
fn a_new_problem_gets_the_template() {
    let scratch = Scratch::with_case("", "", "");
    scratch
        .write("slow/Cargo.toml", scratch.package("slow", "2021"))
        .write("slow/src/lib.rs", "pub const FIVE: u8 = 5;")
        .write("form/Cargo.toml", "dependencies.slow.path = '../slow'")
        .write("form/src/main.rs", "fn main() { println!(\"{}\", slow::FIVE) }");
    let mut listener = Listener::start_in(scratch, &["--template", "form"]);
    listener.post(&problem("A. Five", "https://codeforces.com/contest/9002/problem/A"));
    listener.scratch.judge(&["check", "a", "--case", "1"]).exits(0);
}
