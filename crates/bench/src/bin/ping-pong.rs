//! Two programs that exchange numbers, a line at a time.
//!
//! `ping-pong interactor INPUT` sends as many as INPUT says, and `ping-pong solution` sends each
//! back. `ping-pong both INPUT` joins the two with bare pipes.

use std::io::{self, stdin};
use std::process::Command;
use std::{env, fs};

fn main() -> io::Result<()> {
    let arguments: Vec<_> = env::args().collect();
    match arguments[1].as_str() {
        "solution" => stdin().lines().try_for_each(|line| line.map(|line| println!("{line}"))),
        "interactor" => {
            let mut replies = stdin().lines();
            for number in 0..fs::read_to_string(&arguments[2])?.trim().parse().expect("a count") {
                println!("{number}");
                assert_eq!(replies.next().expect("a reply")?.parse::<u32>(), Ok(number));
            }
            Ok(())
        }
        _ => {
            let (questions, replies, own) = (io::pipe()?, io::pipe()?, env::current_exe()?);
            let mut solution =
                Command::new(&own).arg("solution").stdin(questions.0).stdout(replies.1).spawn()?;
            let status = Command::new(own)
                .args(["interactor", &arguments[2]])
                .stdin(replies.0)
                .stdout(questions.1)
                .status()?;
            assert!(status.success() && solution.wait()?.success());
            Ok(())
        }
    }
}
