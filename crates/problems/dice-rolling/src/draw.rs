//! `--trace`: the map after each command, with the die's place in brackets and its net below.

use std::ops::Range;

use judge_io::Grid;

use crate::{Die, Direction, Game, Place};

/// The most rows, and the most columns, that are drawn. Every official map fits.
const MOST: usize = 20;

pub(crate) fn start(map: &Grid<i32>, place: Place) -> Vec<String> {
    titled("Start".into(), map, place, Die::default())
}

pub(crate) fn after(direction: Direction, top: Option<i32>, game: &Game) -> Vec<String> {
    let remark = if top.is_some() { "" } else { ": off the map, ignored" };
    titled(format!("{direction:?}{remark}"), &game.map, game.place, game.die)
}

fn titled(title: String, map: &Grid<i32>, place: Place, die: Die) -> Vec<String> {
    let mut lines = vec![title];
    let (rows, columns) = (around(place.0, map.rows), around(place.1, map.columns));
    let cells = rows.clone().flat_map(|row| &map[row][columns.clone()]);
    let width = cells.map(|cell| cell.to_string().len()).max().unwrap_or(0);
    for row in rows.clone() {
        let cell = |column| match (row, column) == place {
            true => format!("[{:width$}]", map[row][column]),
            false => format!(" {:width$} ", map[row][column]),
        };
        lines.push(format!(" {}", columns.clone().map(cell).collect::<String>()));
    }
    if (rows.len(), columns.len()) != (map.rows, map.columns) {
        lines.push(format!("  … cut short: rows {rows:?} and columns {columns:?}"));
    }
    lines.extend(net(die));
    lines
}

/// The part of `0..len` that is drawn, which has `at` in it.
fn around(at: usize, len: usize) -> Range<usize> {
    let start = at.saturating_sub(MOST / 2).min(len.saturating_sub(MOST));
    start..len.min(start + MOST)
}

fn net(Die { top, bottom, east, west, north, south }: Die) -> [String; 4] {
    let gap = " ".repeat(west.to_string().len());
    [
        format!("    {gap}    N {north}"),
        format!("  W {west}    T {top}    E {east}"),
        format!("    {gap}    S {south}"),
        format!("    {gap}    B {bottom}"),
    ]
}
