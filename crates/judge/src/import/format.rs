//! How a stdin problem's input is read, guessed from its samples alone.
//!
//! A format is a list of items, each of which takes whole lines. Each item has a cost, which is higher
//! the rarer it is in contests. The search tries formats from the cheapest up, and answers only if one
//! reads all samples to their ends and is clearly cheaper than every other that does.

mod column;

pub(crate) use column::Column;

/// A larger input is not split into its tests.
pub(crate) const MOST_BYTES: usize = 1 << 20;
/// A format that costs more is more likely to fit by chance than to be right.
const MOST_COST: usize = 22;
/// The search gives up after trying this many items and lines, and some more for each line of the samples.
const MOST_STEPS: usize = 100_000;
/// A line with more values is a list.
const MOST_COLUMNS: usize = 8;

/// A sample's lines that are not blank, as tokens.
type Lines<'a> = Vec<Vec<&'a str>>;
/// The values of the variables read so far. `None` is a value that cannot be a size.
type Values = Vec<Option<usize>>;

#[derive(Clone, Default)]
pub(crate) struct Format {
    /// Whether the input is a number, and then the items that many times.
    pub(crate) has_tests: bool,
    pub(crate) items: Vec<Item>,
}

/// One line, or `rows` lines. The columns of a single line are the variables, numbered from 0.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Item {
    pub(crate) rows: Option<Size>,
    pub(crate) line: Line,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line {
    /// This many values, each with its own type.
    Columns(usize),
    List(Size),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    Fixed(usize),
    Variable { index: usize, times: usize, plus: isize },
}

pub(crate) struct Guess {
    pub(crate) format: Format,
    /// The columns of each item.
    pub(crate) columns: Vec<Vec<Column>>,
    /// Whether the format covers the whole input. If not, it covers at most the first line.
    pub(crate) is_whole: bool,
}

/// One test of a sample, as a format has read it.
struct Test<'a> {
    lines: &'a [Vec<&'a str>],
    /// The line at which each item starts, and last the line after them.
    starts: Vec<usize>,
    values: Values,
}

/// `has_answer_per_line` tells N tests of one line from one test of N rows, which read alike.
pub(crate) fn guess(samples: &[&str], has_answer_per_line: bool) -> Guess {
    let samples: Vec<_> = samples.iter().map(|text| tokens(text)).collect();
    let mut search = Search::new(&samples);
    let best = search.best(has_answer_per_line);
    let (is_whole, format) = (best.is_some(), best.unwrap_or_else(|| search.first_line()));
    let tests = search.read(&format, is_whole).unwrap_or_default();
    Guess { columns: column::all(&format, &tests), format, is_whole }
}

/// The text of each test, if the input is clearly a number and then that many tests.
pub(crate) fn split_tests(input: &str) -> Option<Vec<String>> {
    let samples = [(input.len() <= MOST_BYTES).then(|| tokens(input))?];
    let mut search = Search::new(&samples);
    let format = search.best(true).filter(|format| format.has_tests)?;
    // A blank line stays with the line above it.
    let lines: Vec<_> = input.trim_ascii_start().split_inclusive('\n').collect();
    let lines: Vec<_> = lines.chunk_by(|_, next| next.trim_ascii().is_empty()).collect();
    let text = |test: &Test| lines[test.starts[0]..test.end()].concat().concat();
    Some(search.read(&format, true)?.iter().map(text).collect())
}

/// Whether the input starts with the number of the output's lines, and those are not its own lines sorted.
pub(crate) fn has_answer_per_test(input: &str, output: &str) -> bool {
    fn sorted(text: &str) -> Vec<&str> {
        let mut lines: Vec<_> = text.trim().lines().map(str::trim).collect();
        lines.sort_unstable();
        lines
    }
    let (first, rest) = input.trim_start().split_once('\n').unwrap_or_default();
    let lines = output.trim().lines().count();
    lines > 1 && first.trim().parse() == Ok(lines) && sorted(rest) != sorted(output)
}

/// Whether several tests give this variable the same value. Then it may match a size by chance.
fn is_constant(index: usize, tests: &[Test]) -> bool {
    tests.len() > 1 && tests.iter().all(|test| test.values[index] == tests[0].values[index])
}

fn tokens(text: &str) -> Lines<'_> {
    let lines = text.lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>());
    lines.filter(|line| !line.is_empty()).collect()
}

fn count(token: &str) -> Option<usize> {
    let number = token.parse::<u32>().ok()?;
    (token == "0" || !token.starts_with('0')).then_some(number as usize)
}

impl Size {
    fn value(self, values: &Values) -> Option<usize> {
        match self {
            Self::Fixed(size) => Some(size),
            Self::Variable { index, times, plus } => {
                (values[index]? * times).checked_add_signed(plus)
            }
        }
    }

    pub(crate) fn variable(self) -> Option<usize> {
        match self {
            Self::Fixed(_) => None,
            Self::Variable { index, .. } => Some(index),
        }
    }

    fn of(index: usize) -> Self {
        Self::Variable { index, times: 1, plus: 0 }
    }
}

impl Item {
    /// Whether it is one line of single values, which are variables.
    pub(crate) fn is_variables(self) -> bool {
        self.rows.is_none() && matches!(self.line, Line::Columns(_))
    }

    /// The variables that give its sizes.
    pub(crate) fn variables(self) -> impl Iterator<Item = usize> {
        let length = if let Line::List(size) = self.line { Some(size) } else { None };
        self.rows.into_iter().chain(length).filter_map(Size::variable)
    }
}

impl Test<'_> {
    fn end(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }
}

struct Search<'a> {
    samples: &'a [Lines<'a>],
    steps_left: usize,
}

impl<'a> Search<'a> {
    fn new(samples: &'a [Lines<'a>]) -> Self {
        Self { samples, steps_left: MOST_STEPS + 8 * samples.iter().map(Vec::len).sum::<usize>() }
    }

    /// The cheapest format that fits, unless another is about as cheap.
    fn best(&mut self, has_answer_per_line: bool) -> Option<Format> {
        // Problems with several tests in a file seldom have many samples.
        let loop_cost = self.samples.len().checked_sub(1)?.min(2);
        let mut by_cost = vec![Vec::new(); MOST_COST + 1];
        by_cost[0].push(Format::default());
        by_cost[loop_cost].push(Format { has_tests: true, items: Vec::new() });
        let (mut found, mut cost, mut limit) = (Vec::new(), 0, MOST_COST);
        while cost <= limit {
            let Some(format) = by_cost[cost].pop() else {
                cost += 1;
                continue;
            };
            self.steps_left = self.steps_left.checked_sub(20)?;
            if let Some(tests) = self.read(&format, true) {
                let cost = cost + column::penalty(&format, &tests, self.samples.len());
                // With few tests to go by, a format of several items must be ahead by more than 1.
                limit = limit.min(cost + usize::from(cost > 5 && tests.len() < 4));
                found.push((cost, format));
            } else if let Some(tests) = self.read(&format, false) {
                for (more, item) in self.next_items(&format, &tests, limit - cost) {
                    let items = [&format.items[..], &[item]].concat();
                    by_cost[cost + more].push(Format { items, ..format });
                }
            }
        }
        found.retain(|(cost, _)| *cost <= limit);
        let [(_, format)] = <[_; 1]>::try_from(found).ok()?;
        Some(match format.items[..] {
            [Item { rows: None, line: Line::Columns(1) }, Item { rows, line: line @ Line::Columns(_) }]
                if has_answer_per_line && !format.has_tests && rows == Some(Size::of(0)) =>
            {
                Format { has_tests: true, items: vec![Item { rows: None, line }] }
            }
            _ => format,
        })
    }

    /// Reads all tests of all samples to their ends or, if not `is_whole`, the first test of each.
    fn read(&mut self, format: &Format, is_whole: bool) -> Option<Vec<Test<'a>>> {
        let mut tests: Vec<Test> = Vec::new();
        for lines in self.samples {
            let (mut at, total) = match lines.first().map(Vec::as_slice) {
                _ if !format.has_tests => (0, 1),
                Some([total]) => {
                    (1, count(total).filter(|total| (1..lines.len()).contains(total))?)
                }
                _ => return None,
            };
            for _ in 0..if is_whole { total } else { 1 } {
                let mut test = Test { lines, starts: vec![at], values: Vec::new() };
                for item in &format.items {
                    at = self.end_of(*item, &test)?;
                    if item.is_variables() {
                        test.values.extend(lines[at - 1].iter().map(|token| count(token)));
                    }
                    test.starts.push(at);
                }
                tests.push(test);
            }
            if is_whole && at < lines.len() {
                return None;
            }
        }
        Some(tests)
    }

    /// The index of the line after `item`, if the item matches the test's next lines.
    fn end_of(&mut self, item: Item, test: &Test) -> Option<usize> {
        self.steps_left = self.steps_left.saturating_sub(1);
        let rows = item.rows.map_or(Some(1), |rows| rows.value(&test.values))?;
        let width = match item.line {
            Line::Columns(width) => width,
            Line::List(size) => size.value(&test.values)?,
        };
        // An empty list has no line.
        let lines = test.lines[test.end()..].get(..if width == 0 { 0 } else { rows })?;
        self.steps_left = self.steps_left.saturating_sub(lines.len());
        lines.iter().all(|line| line.len() == width).then_some(test.end() + lines.len())
    }

    /// The items that fit next in all of these tests, each with its cost.
    fn next_items(&mut self, format: &Format, tests: &[Test], most: usize) -> Vec<(usize, Item)> {
        let Some(test) = tests.iter().find(|test| test.end() < test.lines.len()) else {
            return vec![];
        };
        let rest = &test.lines[test.end()..];
        let width = rest[0].len();
        let used: Vec<_> = format.items.iter().flat_map(|item| item.variables()).collect();
        let mut sizes = Vec::new();
        for index in 0..test.values.len() {
            for (cost, times, plus) in [(0, 1, 0), (2, 1, -1), (4, 1, 1), (4, 2, 0)] {
                let size = Size::Variable { index, times, plus };
                // Variables are mostly used once, and in the order in which they are read.
                let cost = cost + usize::from(used.iter().any(|other| *other >= index));
                sizes.extend(size.value(&test.values).map(|value| (cost, size, value)));
            }
        }
        let lists = sizes.iter().filter(|(.., value)| *value == width || *value == 0);
        let mut lines: Vec<_> =
            lists.map(|&(cost, size, _)| (2 + cost, Line::List(size))).collect();
        lines.push(match width {
            ..=MOST_COLUMNS if format.items.is_empty() => (0, Line::Columns(width)),
            ..=MOST_COLUMNS => (2 + width.min(4), Line::Columns(width)),
            _ => (7, Line::List(Size::Fixed(width))),
        });
        let mut items: Vec<_> =
            lines.iter().map(|&(cost, line)| (cost, Item { rows: None, line })).collect();

        let alike = rest.iter().take_while(|line| line.len() == width).count();
        let is_inside_run =
            format.items.last().is_some_and(|last| last.line == Line::Columns(width));
        sizes.extend((alike > 2).then_some((
            if is_inside_run { 9 } else { 5 },
            Size::Fixed(alike),
            alike,
        )));
        sizes.retain(|(.., value)| *value <= alike);
        // The first test may have no rows here, and then any width is possible.
        let widths = (1..=3).filter(|other| *other != width).map(|other| (0, Line::Columns(other)));
        for (cost, line) in lines.into_iter().chain(widths) {
            for &(more, rows, value) in &sizes {
                let cost = match line {
                    Line::Columns(own) if own != width && value > 0 => continue,
                    Line::Columns(own) => own.clamp(2, 5) + usize::from(own > 2 && more > 1),
                    // A grid's height comes before its width.
                    Line::List(size) => {
                        cost + 1 + usize::from(size.variable() < rows.variable() || more > 1)
                    }
                };
                items.push((cost + more, Item { rows: Some(rows), line }));
            }
        }
        items.retain(|&(cost, item)| {
            cost <= most && tests.iter().all(|test| self.end_of(item, test).is_some())
        });
        items
    }

    /// A format for only the first line, if that has the same few numbers in all samples.
    fn first_line(&mut self) -> Format {
        let first = self.samples.first().and_then(|lines| lines.first());
        let first = first.filter(|line| line.len() <= MOST_COLUMNS && count(line[0]).is_some());
        let item = first.map(|line| Item { rows: None, line: Line::Columns(line.len()) });
        let format = Format { has_tests: false, items: item.into_iter().collect() };
        self.read(&format, false).map_or(Format::default(), |_| format)
    }
}
