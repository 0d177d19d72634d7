use std::collections::HashSet;

use itertools::{iproduct, Itertools};
use judge_stress::Random;

type Fees = (u32, u32, u32, u32);
type Arguments = (Fees, Vec<String>);

const LAST_MINUTE: u32 = 1439;

/// A few cars come and go. Some rounds keep to the first or last minutes of the day and have short
/// units, so that equal times and totals on the edge of a unit are common.
fn generate(random: &mut Random) -> Arguments {
    let cars = random.list(1..=5, |random| match random.int(0..4) {
        0 => random.pick(&[0, 9999, 9, 10, 999, 1000]),
        _ => random.int(0..=9999),
    });
    let times = random.pick(&[0..=LAST_MINUTE, 0..=12, 1427..=LAST_MINUTE, 0..=LAST_MINUTE]);
    let mut passes = random.list(0..=14, |random| (random.int(times.clone()), random.pick(&cars)));
    passes.push((random.int(*times.start()..*times.end()), cars[0]));
    let mut duration = || {
        let longest = random.pick(&[5, 60, LAST_MINUTE]);
        random.int(1..=longest)
    };
    let (base_time, unit_time) = (duration(), duration());
    ((base_time, random.int(0..=100_000), unit_time, random.int(1..=10_000)), records(passes))
}

/// Follows each car through the day, minute by minute, with a meter that is fed when it runs out.
fn brute_force(fees: Fees, records: Vec<String>) -> Vec<u32> {
    let (base_time, base_fee, unit_time, unit_fee) = fees;
    let number = |digits: &str| digits.parse::<u32>().unwrap();
    let cars = records.iter().map(|record| number(&record[6..10]));
    let bill = |car: u32| {
        let mut at_gate = [[None; 60]; 24];
        for record in records.iter().filter(|record| number(&record[6..10]) == car) {
            let (hour, minute) = (number(&record[..2]), number(&record[3..5]));
            at_gate[hour as usize][minute as usize] = Some(record.ends_with("IN"));
        }
        let (mut paid, mut minutes_left, mut inside) = (base_fee, base_time, false);
        for enters in &at_gate.concat()[..LAST_MINUTE as usize] {
            inside = enters.unwrap_or(inside);
            if inside {
                if minutes_left == 0 {
                    paid += unit_fee;
                    minutes_left = unit_time;
                }
                minutes_left -= 1;
            }
        }
        paid
    };
    cars.unique().sorted().map(bill).collect()
}

/// 1,000 different cars enter, and none leaves.
fn most_cars(random: &mut Random) -> Arguments {
    let passes = (0..1000).map(|at| (random.int(0..LAST_MINUTE), 9999 - at * 10)).collect();
    ((180, 5000, 7, 600), records(passes))
}

/// One car makes 500 stays of a minute. Each is within the base time, but their total is not.
fn most_stays(_: &mut Random) -> Arguments {
    ((30, 1000, 7, 9999), records((440..=LAST_MINUTE).map(|minute| (minute, 0)).collect()))
}

/// 500 cars enter together at 00:00, and leave together at 23:59 with the highest possible fee.
fn highest_fees(_: &mut Random) -> Arguments {
    let passes = iproduct!([0, LAST_MINUTE], (0..500).rev()).collect();
    ((1, 100_000, 1, 10_000), records(passes))
}

/// 100 cars come and go at random, in nearly 1,000 records.
fn busy_day(random: &mut Random) -> Arguments {
    let passes = (0..1000).map(|_| (random.int(0..=LAST_MINUTE), random.int(0..100) * 101));
    ((600, 0, 13, 777), records(passes.collect()))
}

/// Turns the minutes at which cars pass the gate into records. Leaves out what the task forbids: a
/// car's second record in one minute, and an entry at 23:59.
fn records(passes: Vec<(u32, u32)>) -> Vec<String> {
    let (mut records, mut inside) = (Vec::new(), HashSet::new());
    for (minute, car) in passes.into_iter().unique().sorted_by_key(|&(minute, _)| minute) {
        let start = format!("{:02}:{:02} {car:04}", minute / 60, minute % 60);
        if inside.remove(&car) {
            records.push(start + " OUT");
        } else if minute < LAST_MINUTE {
            inside.insert(car);
            records.push(start + " IN");
        }
    }
    records
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [most_cars, most_stays, highest_fees, busy_day]
);
