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

/// The stairs that no jump, no steep curve and no subtraction reads, and that nothing watches.
pub(super) fn gentle_stairs(graph: &Graph, flows: &Flows) -> Vec<Node> {
    use Function::{Cbrt, Ln, Log10, Max, Min, Power, Product, Quotient, Sqrt, Sum};
    let (mut stairs, mut sharp) = (Vec::new(), Bits::default());
    flows.watched.iter().for_each(|node| _ = sharp.insert(node.index() as u32));
    for &(node, _) in flows.moving.iter().rev() {
        let operands = graph.live_operands(node);
        let is_gentle = match graph.operation(node) {
            _ if sharp.contains(node.index() as u32) => false,
            Operation::Gate | Operation::Call(Sum | Product | Quotient | Sqrt | Cbrt | Ln | Log10 | Min | Max) => true,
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

impl Expansion {
    /// Sets to their middle those that, at their present speed, would have made such a `climb` in the `elapsed` seconds.
    pub(super) fn smooth_stairs(&mut self, game: &mut Game, flows: &Flows, (elapsed, climb): (f64, f64)) {
        for &stair in &flows.stairs {
            let x = self.curve(game, flows, game.graph.operands(stair)[0]);
            let (height, speed) = (x.value.to_f64().abs(), self.tracer.series.coefficient(&x, 1).to_f64().abs());
            if height < SMOOTH_FROM && height * height.min(speed * elapsed) >= climb {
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
