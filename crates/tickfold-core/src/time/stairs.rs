//! A `floor`, `ceil` or `round` that climbs fast is followed along the middle of its stairs, in place of an event each.
//!
//! What one half of a stair gains by that, the other loses. So at a height of `h`, after `n` stairs, the error is that of
//! one half alone: `1 / (8 h n)` of what has been made.

use super::Flows;
use super::expansion::Expansion;
use super::trace::SMOOTH_FROM;
use crate::formula::Function::{self, Ceil, Floor, Round};
use crate::graph::{Graph, Node, Operation};
use crate::order::Bits;
use crate::{Amount, Game};

/// The least `h n` for time that passes, which keeps a chain within 1e-9.
pub(super) const EXACT_CLIMB: f64 = 1e10;
/// The same for 1e-6: in a wait, which a page may ask for in every frame, and in a call that is out of fine steps.
pub(super) const QUICK_CLIMB: f64 = 1e7;
/// A higher power of a stair bends too much for its halves to cancel.
const GENTLE_POWER: f64 = 4.0;

/// The stairs that no jump, no steep curve and no difference of two moving things reads, and that nothing watches.
pub(super) fn gentle_stairs(graph: &Graph, flows: &Flows) -> Vec<Node> {
    use Function::{Cbrt, Difference, Ln, Log10, Max, Min, Power, Product, Quotient, Sqrt, Sum};
    let (mut stairs, mut sharp) = (Vec::new(), Bits::default());
    flows.watched.iter().for_each(|node| _ = sharp.insert(node.index() as u32));
    for &(node, _) in flows.moving.iter().rev() {
        let operands = graph.live_operands(node);
        let is_gentle = match graph.operation(node) {
            _ if sharp.contains(node.index() as u32) => false,
            Operation::Gate | Operation::Call(Sum | Product | Quotient | Sqrt | Cbrt | Ln | Log10 | Min | Max) => true,
            Operation::Call(Difference) => !flows.moves(operands[0]) || !flows.moves(operands[1]),
            Operation::Call(Power) => {
                graph.operation(operands[1]) == Operation::Constant
                    && graph.settled(operands[1]).to_f64().abs() <= GENTLE_POWER
            }
            Operation::Call(Floor | Ceil | Round) => {
                stairs.push(node);
                false
            }
            _ => false,
        };
        if !is_gentle {
            operands.iter().for_each(|operand| _ = sharp.insert(operand.index() as u32));
        }
    }
    stairs
}

/// A stair's height as production feels it: the least rate, in units of what one more stair would change it by. That
/// is low just after `floor(Robot) - 1e6` has come above 0.
fn height_in_rates(game: &mut Game, flows: &Flows, stair: Node) -> f64 {
    let (value, mut height) = (game.graph.value(stair), f64::MAX);
    let rates = Vec::from_iter(flows.sources.iter().map(|source| (source.rate, game.graph.value(source.rate))));
    game.graph.set(stair, value + Amount::ONE);
    for (node, rate) in rates {
        let change = (game.graph.value(node) - rate).abs();
        if change.is_positive() {
            // A gentle power makes a stair seem that many times lower, which the climbs allow for.
            height = height.min((rate / change).to_f64() * GENTLE_POWER);
        }
    }
    game.graph.set(stair, value);
    height
}

impl Expansion {
    /// Sets to their middle those that, at their present speed, would have made such a `climb` in the `elapsed` seconds.
    pub(super) fn smooth_stairs(&mut self, game: &mut Game, flows: &Flows, (elapsed, climb): (f64, f64)) {
        for &stair in &flows.stairs {
            let x = self.curve(game, flows, game.graph.operands(stair)[0]);
            let (height, speed) = (x.value.to_f64().abs(), self.tracer.series.coefficient(&x, 1).to_f64().abs());
            let is_enough = |height: f64| height * height.min(speed * elapsed) >= climb;
            if height < SMOOTH_FROM && is_enough(height) && is_enough(height_in_rates(game, flows, stair)) {
                let offset = match game.graph.operation(stair) {
                    Operation::Call(Floor) => -0.5,
                    Operation::Call(Ceil) => 0.5,
                    _ => 0.0,
                };
                self.replaced.push((stair, game.graph.value(stair)));
                game.graph.set(stair, x.value + Amount::from(offset));
            }
        }
    }
}
