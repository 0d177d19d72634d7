use judge_stress::Random;

type Problem = (usize, usize, usize, usize, usize);
type Arguments = (usize, usize, Vec<Problem>);

/// No skill must rise by more than 20, as in the accuracy tests, so a slow search passes. The skills,
/// rewards and costs themselves have their full ranges.
fn generate(random: &mut Random) -> Arguments {
    let [alp, cop] = [(); 2].map(|()| {
        let most = random.pick(&[2, 2, 2, 20]);
        random.int(0..=most)
    });
    let problems = match random.int(0..4) {
        0 | 1 => random.list(1..=6, small_problem),
        2 => random.list(1..=6, |random| problem(random, 20, 30, 100)),
        _ => [random.list(1..=3, costly_problem), vec![(20, 20, 0, 0, 100)]].concat(),
    };
    let [more_alp, more_cop] = [(); 2].map(|()| random.pick(&[0, 0, 1]) * random.int(0..=130));
    let raised = |own: Problem| (own.0 + more_alp, own.1 + more_cop, own.2, own.3, own.4);
    (alp + more_alp, cop + more_cop, problems.into_iter().map(raised).collect())
}

/// It is mostly cheap and opens early, or plain study would nearly always win.
fn small_problem(random: &mut Random) -> Problem {
    let (hardest, reward, cost) = random.pick(&[(2, 3, 2), (16, 5, 4), (6, 5, 4), (6, 30, 12)]);
    problem(random, hardest, reward, cost)
}

/// It opens early and gives much, but costs only a little less than the study that it replaces.
fn costly_problem(random: &mut Random) -> Problem {
    let [alp_req, cop_req, alp_rwd, cop_rwd] =
        [0..=2, 0..=2, 10..=30, 10..=30].map(|range| random.int(range));
    (alp_req, cop_req, alp_rwd, cop_rwd, alp_rwd.min(20) + cop_rwd.min(20) - random.int(0..=9))
}

/// Lists the skills that you can have at time 0, 1, 2 and so on, with no cap.
fn brute_force(alp: usize, cop: usize, problems: Vec<Problem>) -> usize {
    let is_open = |problem: &Problem, (alp, cop)| alp >= problem.0 && cop >= problem.1;
    let mut at = vec![vec![(alp, cop)]];
    loop {
        let now = at.len() - 1;
        if at[now].iter().any(|&skills| problems.iter().all(|problem| is_open(problem, skills))) {
            return now;
        }
        let mut next: Vec<_> =
            at[now].iter().flat_map(|&(a, c)| [(a + 1, c), (a, c + 1)]).collect();
        for problem in problems.iter().filter(|problem| problem.4 <= now + 1) {
            let before = at[now + 1 - problem.4].iter().filter(|&&skills| is_open(problem, skills));
            next.extend(before.map(|(a, c)| (a + problem.2, c + problem.3)));
        }
        // Drop each pair that another pair matches or beats in both skills.
        next.sort_by(|a, b| b.cmp(a));
        next.dedup_by(|later, kept| later.1 <= kept.1);
        at.push(next);
    }
}

/// Nearly every problem is open at every pair of skills.
fn all_open(random: &mut Random) -> Arguments {
    up_to_150(0, 0, random.list(99..=99, |random| problem(random, 0, 30, 100)))
}

/// Harder problems give more, so the best choice keeps changing.
fn ladder(random: &mut Random) -> Arguments {
    up_to_150(0, 0, (0..99).map(|at| problem(random, at * 3 / 2, 2 + at / 4, 12)).collect())
}

/// No problem gives anything, so the answer is 300.
fn only_study(random: &mut Random) -> Arguments {
    up_to_150(0, 0, random.list(99..=99, |random| problem(random, 150, 0, 100)))
}

/// One skill needs nothing more, and rewards take it far past 150.
fn one_skill_done(random: &mut Random) -> Arguments {
    up_to_150(150, 0, random.list(99..=99, |random| problem(random, 150, 30, 100)))
}

/// The only problem that saves time costs 59, the most that such a problem can. The answer is 295.
fn barely_worth_it(_: &mut Random) -> Arguments {
    let mut problems = vec![(0, 0, 30, 30, 61); 98];
    problems.push((0, 0, 30, 30, 59));
    up_to_150(0, 0, problems)
}

/// The best plan solves one problem 150 times.
fn small_steps(_: &mut Random) -> Arguments {
    (0, 0, vec![(150, 0, 0, 0, 1), (0, 0, 1, 1, 1), (0, 150, 0, 0, 1)])
}

/// A few problems of every difficulty, with long stretches of study between them.
fn far_apart(random: &mut Random) -> Arguments {
    (3, 40, [5, 30, 60, 90, 120, 150].map(|hardest| problem(random, hardest, 30, 30)).into())
}

fn problem(random: &mut Random, hardest: usize, reward: usize, cost: usize) -> Problem {
    let [alp_req, cop_req, alp_rwd, cop_rwd] =
        [hardest, hardest, reward, reward].map(|most| random.int(0..=most));
    (alp_req, cop_req, alp_rwd, cop_rwd, random.int(1..=cost))
}

/// Adds a problem that needs 150 of both skills.
fn up_to_150(alp: usize, cop: usize, mut problems: Vec<Problem>) -> Arguments {
    problems.insert(50, (150, 150, 30, 30, 100));
    (alp, cop, problems)
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [all_open, ladder, only_study, one_skill_done, barely_worth_it, small_steps, far_apart]
);
