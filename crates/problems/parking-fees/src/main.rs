//! # Parking fees (Programmers 92341)
//!
//! Up to 1,000 records say when cars entered and left a car park in one day. Find each car's fee
//! from its total time, in the order of the cars' numbers.
//!
//! **Idea.** The limits are small, so the work is in getting the rules right. A fee depends only on
//! a car's total minutes, so first add those up, and then charge once. The awkward case is a car
//! that never leaves, so make it the normal one. When a car enters, count its time until 23:59.
//! When it leaves, take back the time from then until 23:59. One sorted map is then all the state.
//!
//! **Why it is right.** A stay from a to b adds (23:59 − a) − (23:59 − b), which is b − a. A stay
//! with no exit adds 23:59 − a, as the task says. All car numbers have four digits, so their order
//! as strings is their order as numbers.
//!
//! **Traps.** The base fee and the rounding apply to the day's total, not to each stay. A total
//! below the base time earns no discount, and an exact number of units is not rounded up. The day
//! ends at 23:59, not at 24:00. If you store entry times, 0 cannot mean "outside", since a car may
//! enter at 00:00.
//!
//! **Complexity.** O(R log R) for R records.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use judge_io::{bad_input, call};

const END_OF_DAY: i32 = 23 * 60 + 59;

/// The base time, the base fee, the unit time and the unit fee.
type Fees = (i32, i32, i32, i32);

fn solution(fees: Fees, records: Vec<String>) -> Vec<i32> {
    let mut total_minutes = BTreeMap::new();
    for record in &records {
        let (time, car, direction) = fields(record);
        let rest_of_day = END_OF_DAY - minutes_since_midnight(time);
        let total = total_minutes.entry(car).or_insert(0);
        if direction == "IN" {
            *total += rest_of_day;
        } else {
            *total -= rest_of_day;
        }
    }
    total_minutes.into_values().map(|total| fee(fees, total)).collect()
}

fn fields(record: &str) -> (&str, &str, &str) {
    record.split(' ').collect_tuple().expect("a record has three fields")
}

fn minutes_since_midnight(time: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    number(&time[..2]) * 60 + number(&time[3..])
}

fn fee((base_time, base_fee, unit_time, unit_fee): Fees, minutes: i32) -> i32 {
    let extra_time = (minutes - base_time).max(0);
    let started_units = (extra_time + unit_time - 1) / unit_time;
    base_fee + started_units * unit_fee
}

fn main() {
    call(|fees: Fees, records: Vec<String>| {
        let numbers = [fees.0, fees.1, fees.2, fees.3];
        if fees.2 == 0 || !numbers.iter().all(|number| (0..=1_000_000).contains(number)) {
            bad_input("expected the numbers of `fees` from 0 to 10^6, and a unit time above 0");
        }
        let (mut previous, mut inside) = ("00:00", HashSet::new());
        for record in &records {
            let shape = record.replace(|c: char| c.is_ascii_digit(), "0");
            if shape != "00:00 0000 IN" && shape != "00:00 0000 OUT" {
                bad_input(r#"expected records such as "05:34 0148 IN" or "23:00 0148 OUT""#);
            }
            let (time, car, direction) = fields(record);
            if time < previous || time > "23:59" || &time[3..] > "59" {
                bad_input("expected times from 00:00 to 23:59, in order");
            }
            let is_possible =
                if direction == "IN" { inside.insert(car) } else { inside.remove(car) };
            if !is_possible {
                bad_input("expected each car to go IN and OUT in turn, starting with IN");
            }
            previous = time;
        }
        solution(fees, records)
    });
}
