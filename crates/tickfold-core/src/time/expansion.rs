//! One step of production: where everything starts, how it moves, and for how long that holds.

use std::range::Range;

use super::crossing::first_crossing;
use super::curve::Curve;
use super::flows::{Flows, Mover};
use super::series::Rule;
use super::trace::{Guard, Tracer};
use crate::formula::Function::{Ceil, Floor, Product, Round};
use crate::game::Counter;
use crate::graph::{Given, Node, Operation};
use crate::{Amount, Game};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SourceStart {
    pub rate: Amount,
    pub made: Counter,
    /// Whether it makes nothing all through the step, and so has no series for others to follow.
    pub is_idle: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StockStart {
    pub counter: Counter,
    pub earned: Counter,
    /// Of all its sources.
    pub rate: Amount,
    pub cap: Curve,
}

/// The series of source `n` is series `n`. While no rate moves there are none.
#[derive(Debug, Default)]
pub(crate) struct Expansion {
    pub(super) tracer: Tracer,
    pub(super) sources: Vec<SourceStart>,
    pub(super) stocks: Vec<StockStart>,
    /// Whether a source goes on as the exponential that it starts as, in place of its series.
    pub(super) is_exponential: bool,
    /// By source, if the step is a [leap](Expansion::leap): how fast it grows.
    pub(super) leaps: Vec<Amount>,
    /// The nodes that have been given a simpler curve for the start of a step, each with its true value.
    pub(super) replaced: Vec<Given>,
    /// Beside `Flows::moving`.
    curves: Vec<Curve>,
    arguments: Vec<Curve>,
    polynomial: Vec<Amount>,
    /// The stocks that rise with their caps, each with its series.
    full: Vec<(usize, usize)>,
}

impl Expansion {
    /// Takes the game as it stands. Returns for how many of `horizon` seconds the series are accurate.
    #[inline]
    pub(super) fn start(&mut self, game: &mut Game, flows: &Flows, horizon: f64) -> f64 {
        game.graph.value(flows.last.unwrap_or(Node::ZERO));
        // Field by field, since a whole entry would be copied by a call.
        self.sources.resize(flows.sources.len(), SourceStart::default());
        for (start, source) in self.sources.iter_mut().zip(&flows.sources) {
            start.rate = game.graph.settled(source.rate);
            start.is_idle = start.rate.is_zero();
            start.made = source.made.map_or(Counter::default(), |made| game.counter(made));
        }
        self.stocks.resize(flows.stocks.len(), StockStart::default());
        for (start, stock) in self.stocks.iter_mut().zip(&flows.stocks) {
            start.counter = game.counter(stock.counter);
            start.earned = game.counter(stock.earned);
            start.rate = Amount::ZERO;
            for source in &self.sources[stock.sources] {
                start.rate = start.rate + source.rate;
            }
            start.cap.value = stock.cap.map_or(Amount::MAX, |cap| game.graph.settled(cap));
            start.cap.series = None;
        }
        self.tracer.clear();

        self.is_exponential = false;
        self.leaps.clear();
        if flows.moving.is_empty() { horizon } else { self.expand(game, flows, horizon) }
    }

    /// Starts the step again, if anything in it has [faded](super::fading) or climbs enough [stairs](super::stairs).
    #[inline(never)]
    pub(super) fn simplify(&mut self, game: &mut Game, flows: &Flows, horizon: f64, so_far: (f64, f64)) -> Option<f64> {
        self.drop_faded(game, flows);
        self.smooth_stairs(game, flows, so_far);
        let accurate = (!self.replaced.is_empty()).then(|| self.start(game, flows, horizon));
        self.restore(game);
        accurate
    }

    pub(super) fn restore(&mut self, game: &mut Game) {
        while let Some((node, value)) = self.replaced.pop() {
            game.graph.set(node, value);
        }
    }

    #[inline(never)]
    fn expand(&mut self, game: &Game, flows: &Flows, horizon: f64) -> f64 {
        if !self.trace(game, flows) {
            self.sources.iter_mut().for_each(|source| source.is_idle = false);
            self.tracer.clear();
            self.trace(game, flows);
        }
        self.follow_caps(game, flows);
        let accurate = self.tracer.series.expand(horizon);
        self.is_exponential = accurate < horizon && self.grows_as_one();
        if self.is_exponential { horizon } else { accurate }
    }

    /// Finds how all that moves follows from the sources. Returns whether those that were taken as idle stay so.
    fn trace(&mut self, game: &Game, flows: &Flows) -> bool {
        self.curves.clear();
        self.full.clear();
        self.tracer.series.rules.resize(flows.sources.len(), Rule::Integral(Curve::constant(Amount::ZERO)));
        for &(node, mover) in &flows.moving {
            let curve = match mover {
                Some(mover) => self.counter_curve(game, flows, mover),
                None => self.node_curve(game, flows, node),
            };
            self.curves.push(curve);
        }
        for (at, source) in flows.sources.iter().enumerate() {
            let rate = self.curve(game, flows, source.rate);
            if self.sources[at].is_idle && rate.moves() {
                return false;
            }
            self.tracer.series.rules[at] = Rule::Integral(rate);
        }
        true
    }

    #[inline(always)]
    fn traced(&self, flows: &Flows, node: Node) -> Option<&Curve> {
        flows.positions.get(node.index()).and_then(|&position| self.curves.get(position as usize))
    }

    #[inline(always)]
    pub(super) fn curve(&self, game: &Game, flows: &Flows, node: Node) -> Curve {
        self.traced(flows, node).copied().unwrap_or_else(|| Curve::constant(game.graph.settled(node)))
    }

    fn node_curve(&mut self, game: &Game, flows: &Flows, node: Node) -> Curve {
        let (value, operands) = (game.graph.settled(node), game.graph.live_operands(node));
        match game.graph.operation(node) {
            Operation::Gate => self.curve(game, flows, operands[0]),
            Operation::Call(Floor | Ceil | Round) if self.replaced.iter().any(|stair| stair.0 == node) => {
                Curve { value, ..self.curve(game, flows, operands[0]) }
            }
            // Its series would saturate too, and then no step would seem accurate.
            Operation::Call(Product) if value == Amount::MAX => Curve::constant(value),
            Operation::Call(function)
                if operands.iter().any(|&it| self.traced(flows, it).is_some_and(Curve::moves)) =>
            {
                self.arguments.clear();
                for &operand in operands {
                    self.arguments.push(self.curve(game, flows, operand));
                }
                self.tracer.call(function, &self.arguments, value)
            }
            _ => Curve::constant(value),
        }
    }

    /// A counter that gains what some sources make.
    fn fed_by(&mut self, counter: Counter, sources: Range<usize>, most: Amount) -> Curve {
        if !counter.is_present || counter.value >= most {
            return Curve::constant(counter.value);
        }
        let made = |at: usize| Curve { value: Amount::ZERO, series: Some(at as u32), scale: Amount::ONE };
        let curve = if sources.end == sources.start + 1 && !self.sources[sources.start].is_idle {
            Curve { value: counter.value, ..made(sources.start) }
        } else {
            self.tracer.series.sum(counter.value, sources.iter().filter(|&at| !self.sources[at].is_idle).map(made))
        };
        if most < Amount::MAX {
            self.tracer.guard(Curve::constant(most), curve, true);
        }
        curve
    }

    fn counter_curve(&mut self, game: &Game, flows: &Flows, mover: Mover) -> Curve {
        let most = game.notation.max();
        let at = match mover {
            Mover::Made(at) => return self.fed_by(self.sources[at].made, (at..at + 1).into(), most),
            Mover::Earned(at) => return self.fed_by(self.stocks[at].earned, flows.stocks[at].sources, most),
            Mover::Stock(at) => at,
        };
        let StockStart { counter, cap, .. } = self.stocks[at];
        if is_level(counter.value, cap.value) {
            self.full.push((at, self.tracer.series.rules.len()));
            return self.tracer.series.add(Rule::Sum(Range::default()), counter.value);
        }
        let sources = if counter.value < cap.value { flows.stocks[at].sources } else { Range::default() };
        self.fed_by(counter, sources, most)
    }

    /// A stock that is below its cap fills, one above it stays, and one that is level with it rises as the cap does.
    /// Any other change of state is an event. If nothing reads the stock and its cap is still, it need only be clamped.
    fn follow_caps(&mut self, game: &Game, flows: &Flows) {
        for (at, stock) in flows.stocks.iter().enumerate() {
            let Some(cap) = stock.cap.map(|cap| self.curve(game, flows, cap)) else { continue };
            self.stocks[at].cap = cap;

            if !stock.is_read && !cap.moves() {
                continue;
            }
            let counter = self.stocks[at].counter;
            let uncapped = self.fed_by(counter, stock.sources, Amount::MAX);
            if !is_level(counter.value, cap.value) {
                let (high, low) =
                    if counter.value < cap.value { (cap, uncapped) } else { (Curve::constant(counter.value), cap) };
                self.tracer.guard(high, low, true);
            } else if cap.moves() {
                let on_slopes = |high, low| Guard { high, low, is_strict: false, is_on_slopes: true };
                self.tracer.guards.extend([on_slopes(uncapped, cap), on_slopes(cap, Curve::constant(Amount::ZERO))]);
                if let Some(&(_, series)) = self.full.iter().find(|full| full.0 == at) {
                    self.tracer.series.rules[series] = Rule::Copy(cap);
                }
            }
        }
    }

    /// What a source has made after some seconds, beyond its starting rate times those seconds.
    #[inline(always)]
    pub(super) fn curvature(&self, source: usize, seconds: Amount) -> Amount {
        match self.tracer.series.order {
            // A saturated rate stands for any higher one.
            _ if self.sources[source].rate == Amount::MAX && seconds.is_positive() => Amount::MAX,
            0 | 1 => Amount::ZERO,
            _ if !self.is_exponential => self.tracer.series.tail(source, 2, seconds),
            _ => self.extrapolated(source, seconds),
        }
    }

    /// Whether the series show that two sides of a guard, which start apart, have crossed after some seconds.
    pub(super) fn has_flipped(&self, seconds: Amount) -> bool {
        let Tracer { series, guards, .. } = &self.tracer;
        let has_crossed = |Guard { high, low, is_on_slopes, .. }: &Guard| {
            !is_on_slopes && high.value > low.value && series.at(high, seconds) < series.at(low, seconds)
        };
        !self.is_exponential && guards.iter().any(has_crossed)
    }

    /// The first moment, up to `until` seconds, at which a guard fails.
    pub(super) fn first_event(&mut self, until: f64) -> Option<f64> {
        let (series, mut first) = (&self.tracer.series, None);
        for Guard { high, low, is_strict, is_on_slopes } in &self.tracer.guards {
            self.polynomial.clear();
            for k in usize::from(*is_on_slopes)..series.degree(high).max(series.degree(low)) + 1 {
                let difference = series.coefficient(high, k) - series.coefficient(low, k);
                self.polynomial.push(if *is_on_slopes { difference * (k as f64).into() } else { difference });
            }
            first = first_crossing(&self.polynomial, *is_strict, first.unwrap_or(until)).or(first);
        }
        first
    }
}

/// Rounding leaves a stock that has risen with its cap a hair from it.
fn is_level(stock: Amount, cap: Amount) -> bool {
    stock == cap || (stock - cap).abs() <= cap * 1e-13.into()
}
