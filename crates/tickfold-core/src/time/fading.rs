//! An exponential that has died away, as in `1 - 0.99 ^ Robot`, is taken as 0. Its series would keep every step short.

use super::Flows;
use super::expansion::Expansion;
use super::series::Rule;
use crate::formula::Function::{Exp, Power};
use crate::graph::Operation;
use crate::{Amount, Game};

/// It must be below this, and so must what it adds, as a part of a source's rate or of its total.
const FADED: f64 = 1e-40;

impl Expansion {
    /// Sets to 0 those that are tiny and falling, unless that shows.
    pub(super) fn drop_faded(&mut self, game: &mut Game, flows: &Flows) {
        let series = &self.tracer.series;
        for &(node, _) in &flows.moving {
            let curve = self.curve(game, flows, node);
            if matches!(game.graph.operation(node), Operation::Call(Exp | Power))
                && curve.series.is_some_and(|at| matches!(series.rules[at as usize], Rule::Exp(..)))
                && curve.value < FADED.into()
                && series.coefficient(&curve, 1).is_negative()
            {
                self.replaced.push((node, curve.value));
            }
        }
        if self.replaced.is_empty() {
            return;
        }
        let watched: Vec<_> = flows.watched.iter().map(|&node| (node, game.graph.settled(node))).collect();
        for &(node, _) in &self.replaced {
            game.graph.set(node, Amount::ZERO);
        }
        let shows = flows.sources.iter().zip(&self.sources).any(|(source, start)| {
            (game.graph.value(source.rate) - start.rate).abs() > start.rate.max(start.made.value) * FADED.into()
        });
        if shows || !game.graph.still_has(&watched) {
            self.restore(game);
        }
    }
}
