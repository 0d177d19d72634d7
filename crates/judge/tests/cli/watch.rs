//! `watch`, with its output in files.

use std::fs::{self, File};
use std::process::{Child, Stdio};

use crate::support::*;

struct Watch<'a> {
    scratch: &'a Scratch,
    child: Child,
    /// How much of its output has been looked at.
    seen: usize,
}

impl<'a> Watch<'a> {
    fn start(scratch: &'a Scratch, arguments: &[&str]) -> Self {
        let log = File::create(scratch.0.join("log")).unwrap();
        let mut command = scratch.command(&["watch"]);
        let child = interruptible(&mut command)
            .args(arguments)
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn();
        Self { scratch, child: child.unwrap(), seen: 0 }
    }

    /// Waits until it prints this text, and gives what came before it.
    #[track_caller]
    fn prints(&mut self, text: &str) -> String {
        let rest = || self.scratch.read("log").split_off(self.seen);
        eventually(|| rest().contains(text));
        let before = rest().split(text).next().unwrap().to_owned();
        self.seen += before.len() + text.len();
        before
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
        println!("{}", self.scratch.read("log"));
    }
}

fn printing(text: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {text}); }}")
}

#[test]
fn each_kind_of_save_is_checked() {
    let scratch = Scratch::new();
    let library = tempfile::tempdir().unwrap();
    let write = |file: &str, text: &str| fs::write(library.path().join(file), text).unwrap();
    write("Cargo.toml", &(scratch.package("near", "2021") + "\n[lib]\npath = 'lib.rs'"));
    write("lib.rs", "pub const N: u8 = 1;");
    let manifest = format!("[dependencies]\nnear.path = {:?}", library.path());
    scratch.problem("watched", &manifest, &printing("near::N")).case("watched", "1", "", "1");
    let mut watch = Watch::start(&scratch, &["watched"]);
    watch.prints("1 passed");
    scratch.write("crates/problems/watched/src/.draft", printing("near::N + 10"));
    let source = scratch.0.join("crates/problems/watched/src");
    fs::rename(source.join(".draft"), source.join("main.rs")).unwrap();
    watch.prints("+11");
    write("lib.rs", "pub const N: u8 = 2;");
    watch.prints("+12");
    scratch.write("samples/watched/1.out", "12");
    watch.prints("1 passed");
    let path = "crates/problems/watched/Cargo.toml";
    let good = scratch.read(path);
    scratch.write(path, "[package");
    watch.prints("cargo cannot read the workspace");
    scratch.write(path, good + "[package.metadata.judge]\ncompare = 'exact'");
    watch.prints("1 failed");
}

#[test]
fn a_source_outside_src_and_a_script_are_watched() {
    let scratch = Scratch::new();
    let main = "#[path = \"../../../../common/n.rs\"] mod n;".to_owned() + &printing("n::N");
    scratch.problem("far-module", "", &main).case("far-module", "1", "", "1");
    scratch.write("common/n.rs", "pub const N: u8 = 1;");
    let mut watch = Watch::start(&scratch, &[]);
    watch.prints("1 passed");
    scratch.write("common/n.rs", "pub const N: u8 = ;");
    watch.prints("CE ");
    scratch.write("common/n.rs", "pub const N: u8 = 2;");
    watch.prints("+2");
    drop(watch);

    scratch.write("common/n.rs", "pub const N: u8 = ;");
    let mut watch = Watch::start(&scratch, &[]);
    watch.prints("CE ");
    scratch.write("common/n.rs", "pub const N: u8 = 1;");
    watch.prints("1 passed");
    drop(watch);

    // rustc stands in for an interpreter. It also writes a file that its command names.
    scratch.write("tool/a.rs", "fn main(").write("tool/a.d", "");
    let command = "rustc --emit dep-info -o tool/a.d tool/a.rs";
    let mut watch = Watch::start(&scratch, &["far-module", "--with", command]);
    watch.prints("RE ");
    scratch.write("tool/a.rs", "fn main() {}");
    watch.prints("WA ");
}

#[test]
#[cfg_attr(windows, ignore = "Windows cannot rename a folder with a watched one in it")]
fn a_library_that_is_replaced_is_still_watched() {
    let (scratch, above) = (Scratch::new(), tempfile::tempdir().unwrap());
    let library = above.path().join("swapped");
    let write = |number: u8| {
        fs::create_dir_all(library.join("src")).unwrap();
        fs::write(library.join("src/lib.rs"), format!("pub const N: u8 = {number};")).unwrap();
    };
    let manifest = || fs::write(library.join("Cargo.toml"), scratch.package("swapped", "2021"));
    write(1);
    manifest().unwrap();
    let dependency = format!("[dependencies]\nswapped.path = {library:?}");
    scratch
        .problem("swapping", &dependency, &printing("swapped::N"))
        .case("swapping", "1", "", "0");
    let mut watch = Watch::start(&scratch, &[]);
    watch.prints("+1");
    for (folder, number) in [(library.join("src"), 2), (library.clone(), 4)] {
        fs::rename(&folder, above.path().join(number.to_string())).unwrap();
        watch.prints("error");
        write(number);
        if folder == library {
            manifest().unwrap();
        }
        watch.prints(&format!("+{number}"));
        write(number + 1);
        watch.prints(&format!("+{}", number + 1));
    }
}

#[test]
fn with_no_name_it_follows_the_last_save_and_new_problems() {
    let scratch = Scratch::new();
    for name in ["follow-b", "follow-a"] {
        scratch.problem(name, "", &printing("0")).case(name, "1", "", "0");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let mut watch = Watch::start(&scratch, &["--json"]);
    watch.prints("\"problem\":\"follow-a\"");
    scratch.write("crates/problems/follow-b/src/main.rs", printing("1"));
    watch.prints("\"problem\":\"follow-b\"");
    scratch.write("crates/problems/follow-b/src/bin/again.rs", printing("0"));
    watch.prints("\"solution\":\"again\"");
    scratch.write("crates/problems/follow-b/src/main.rs", printing("2"));
    watch.prints("\"actual\":\"2\"");
    scratch.problem("follow-c", "", &printing("0")).case("follow-c", "1", "", "0");
    watch.prints("\"problem\":\"follow-c\",\"time_ms\"");
}

#[test]
fn it_follows_a_new_attempt_and_logs_its_verdicts() {
    let scratch = Scratch::new();
    let manifest = "[dependencies]\nproconio.workspace = true";
    scratch.problem("rehearsed", manifest, &printing("0")).case("rehearsed", "1", "", "0");
    let mut watch = Watch::start(&scratch, &["rehearsed"]);
    watch.prints("1 passed");
    scratch.judge(&["practice", "rehearsed"]).exits(0);
    watch.prints("rehearsed/attempt-1");
    scratch.write("practice/rehearsed/attempt-1.rs", printing("0"));
    watch.prints("check rehearsed --full");
    assert!(scratch.read("practice/log.jsonl").contains(r#""verdict":"AC","full":false"#));
}

/// Starts a watch whose program never ends, and gives the ids of that and of its children.
fn endless(scratch: &Scratch) -> (Watch<'_>, String) {
    scratch.write("ids", "");
    let watch = Watch::start(scratch, &["p", "--with", &misbehave("start-children ids")]);
    eventually(|| scratch.read("ids").ends_with('\n'));
    (watch, scratch.read("ids"))
}

#[test]
fn a_save_cancels_the_run_and_shows_nothing_of_it() {
    let scratch = Scratch::with_case("time-limit = 100", "", "");
    let (_watch, first) = endless(&scratch);
    scratch.write("samples/p/1.in", "again");
    all_end(&first);
    eventually(|| scratch.read("ids").ends_with('\n') && scratch.read("ids") != first);
    assert_eq!(scratch.read("log"), "");
}

#[test]
fn an_interrupt_leaves_no_program() {
    let scratch = Scratch::with_case("time-limit = 100", "", "");
    let (mut watch, ids) = endless(&scratch);
    interrupt(&mut watch.child);
    assert!(!watch.child.wait().unwrap().success());
    all_end(&ids);
}

#[test]
fn another_command_can_rebuild_a_program_that_is_running() {
    let scratch = Scratch::new();
    let main = "fn main() { std::fs::write(\"started\", \"\").unwrap(); std::thread::park() }";
    scratch
        .problem("busy", "[package.metadata.judge]\ntime-limit = 100", main)
        .case("busy", "1", "", "1");
    let mut running =
        scratch.command(&["run", "busy", "--case", "1"]).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| scratch.0.join("started").exists());
    let rebuilt = scratch.problem("busy", "", &printing("1")).judge(&["check"]);
    running.kill().unwrap();
    running.wait().unwrap();
    rebuilt.exits(0);
}

#[test]
fn it_judges_the_binary_that_check_judges() {
    let main = "fn main() { print!(\"{:?}\", std::fs::read(std::env::current_exe().unwrap()).unwrap().iter().map(|&byte| u64::from(byte)).sum::<u64>()) }";
    let scratch = Scratch::new();
    scratch.problem("one-build", "", main).case("one-build", "1", "", "");
    let checked = scratch.judge(&["check", "--json"]).exits(1).objects();
    let sum = checked[0]["difference"]["actual"].as_str().unwrap();
    assert!(!Watch::start(&scratch, &[]).prints(&format!("+{sum}\n")).contains("Compiling"));
}

#[test]
#[cfg_attr(windows, ignore = "making a link needs a privilege")]
fn the_target_of_a_linked_case_is_watched() {
    let scratch = Scratch::with_case("", "a", "a");
    scratch.write("far/away/2.out", "b").write("samples/p/2.in", "b");
    symlink(scratch.0.join("far/away/2.out"), scratch.0.join("samples/p/2.out")).unwrap();
    let mut watch = Watch::start(&scratch, &["--with", &cat()]);
    watch.prints("2 passed");
    scratch.write("far/away/2.out", "c");
    watch.prints("1 failed");
}

#[test]
fn polling_sees_a_save_that_sends_no_event() {
    let scratch = Scratch::with_case("", "a", "a");
    fs::hard_link(
        scratch.0.join("samples/p/1.out"),
        scratch.write("far/away/.keep", "").0.join("far/away/link"),
    )
    .unwrap();
    let mut watch = Watch::start(&scratch, &["--with", &cat(), "--poll"]);
    watch.prints("1 passed");
    scratch.write("far/away/link", "b");
    watch.prints("1 failed");
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_is_not_lost_when_the_event_queue_overflows() {
    use std::io::Write;
    let scratch = Scratch::with_case("", "a", "a");
    let mut watch = Watch::start(&scratch, &["--with", &cat()]);
    watch.prints("1 passed");
    send(Signal::STOP, &watch.child);
    let most = fs::read_to_string("/proc/sys/fs/inotify/max_queued_events").unwrap();
    let mut files = ["x", "y"].map(|name| File::create(scratch.0.join(name)).unwrap());
    (0..most.trim().parse().unwrap()).for_each(|at: usize| files[at % 2].write_all(b"x").unwrap());
    scratch.write("samples/p/1.out", "b");
    send(Signal::CONT, &watch.child);
    watch.prints("1 failed");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn it_sleeps_between_saves() {
    let scratch = Scratch::with_case("", "a", "a");
    let mut watch = Watch::start(&scratch, &["--with", &cat()]);
    watch.prints("1 passed");
    let status = format!("/proc/{}/status", watch.child.id());
    let wakes = || {
        std::thread::sleep(std::time::Duration::from_millis(500));
        let status = fs::read_to_string(&status).unwrap();
        status.lines().find(|line| line.starts_with("voluntary")).unwrap().to_owned()
    };
    eventually(|| wakes() == wakes());
    assert_eq!(scratch.read("log").matches("1 passed").count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_count_of_cases_while_it_judges() {
    use std::io::Read;
    use std::os::fd::FromRawFd;
    use std::ptr::{null, null_mut};

    let scratch = Scratch::new();
    let main = "fn main() { std::thread::sleep(std::time::Duration::from_secs(600)) }";
    scratch
        .problem("slow", "[package.metadata.judge]\ntime-limit = 20", main)
        .case("slow", "1", "", "");
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: `openpty` only writes the two descriptors, which nothing else owns.
    let (mut screen, terminal) = unsafe {
        assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null(), null()), 0);
        (File::from_raw_fd(ours), File::from_raw_fd(theirs))
    };
    let mut command = scratch.write("log", "").command(&["watch"]);
    command.env("TERM", "xterm").stdout(terminal.try_clone().unwrap()).stderr(terminal);
    let _watch = Watch { scratch: &scratch, child: command.spawn().unwrap(), seen: 0 };
    drop(command);
    let (mut shown, mut buffer) = (String::new(), [0; 4096]);
    while !shown.contains("0/1 cases") {
        assert!(!shown.contains("TLE"), "{shown}");
        let count = screen.read(&mut buffer).unwrap();
        shown += &String::from_utf8_lossy(&buffer[..count]);
    }
    // The title is drawn again, on a cleared screen.
    assert!(shown.split_once("Compiling").unwrap().1.contains("Watching slow"), "{shown}");
}

#[test]
#[ignore = "slow: builds a stress file"]
fn full_adds_the_hidden_tests() {
    let scratch = Scratch::new();
    scratch.copy_of("resignation", "watched-in-full");
    Watch::start(&scratch, &["--full", "--case", "random"]).prints("watched-in-full random");
}

#[test]
fn a_check_ends_at_its_first_tle() {
    let scratch = Scratch::with_case("time-limit = 0.1", "", "");
    scratch.case("p", "2", "", "").case("p", "3", "", "");
    let mut watch = Watch::start(&scratch, &["p", "--with", &misbehave("spin")]);
    watch.prints("0 passed, 1 failed, 2 not run");
}
