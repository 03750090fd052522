//! What depends on what.

use super::{Graph, Node, Operation};
use crate::CounterId;
use crate::order::Bits;

/// Whether a walk goes through the gates of what isn't owned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Owned,
    Everything,
}

/// The inputs that a node reads, at any depth: the number of one counter, and beside it the same with each bit flipped.
/// So two are joined by `|`, and several leave some bit set in both halves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Inputs(u64);

impl Inputs {
    pub fn only(counter: CounterId) -> Self {
        Self(u64::from(counter.0) << 32 | u64::from(!counter.0))
    }
}

/// Some nodes and what they read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope {
    pub(super) last: Node,
    mark: u32,
}

/// The mark of the one [exact scope](Graph::exact_scope).
const EXACT: u32 = 1;

impl Graph {
    /// These share 31 marks, so one may take in nodes of another, which costs only time. Asking again costs nothing.
    pub fn scope(&mut self, root: Node) -> Scope {
        let scope = Scope { last: root, mark: 2 << (root.0 % 31) };
        if !self.is_in(scope, root) {
            self.mark(&[root], scope.mark, None);
        }
        scope
    }

    /// Passes only the gates of `flags`, and so is the same whatever else has been compiled. It replaces the last one.
    pub fn exact_scope(&mut self, roots: &[Node], flags: &Bits) -> Scope {
        self.vertices.iter_mut().for_each(|vertex| vertex.scopes &= !EXACT);
        self.mark(roots, EXACT, Some(flags));
        Scope { last: roots.iter().copied().max().unwrap_or_default(), mark: EXACT }
    }

    fn mark(&mut self, roots: &[Node], mark: u32, flags: Option<&Bits>) {
        let mut next = roots.to_vec();
        while let Some(node) = next.pop() {
            if let (Some(flags), Operation::Gate) = (flags, self.operation(node))
                && let Operation::Input(flag) = self.operation(self.operands(node)[0])
                && !flags.contains(flag.0)
            {
                continue;
            }
            let scopes = &mut self.vertices[node.index()].scopes;
            if std::mem::replace(scopes, *scopes | mark) & mark == 0 {
                next.extend_from_slice(self.operands(node));
            }
        }
    }

    #[inline(always)]
    pub fn is_in(&self, scope: Scope, node: Node) -> bool {
        node <= scope.last && self.vertices[node.index()].scopes & scope.mark != 0
    }

    /// For each node up to `last`, which of the inputs that `counts` accepts it reads while the save owns what it does.
    pub fn sole_inputs(&self, counts: &dyn Fn(CounterId) -> bool, last: Node) -> Vec<Inputs> {
        let mut inputs = vec![Inputs(0); last.index() + 1];
        for at in 0..inputs.len() {
            let node = Node(at as u32);
            if !self.reads_save(node) {
                continue;
            }
            let mut found = match self.operation(node) {
                Operation::Input(counter) if counts(counter) => Inputs::only(counter).0,
                _ => 0,
            };
            for operand in self.live_operands(node) {
                found |= inputs[operand.index()].0;
            }
            inputs[at] = Inputs(found);
        }
        inputs
    }

    /// `roots` and all that they read, in order.
    pub fn behind(&self, roots: &[Node], reach: Reach) -> Vec<Node> {
        self.behind_where(roots, reach, false)
    }

    /// As [`Graph::behind`], but for the operands that no counter of the save moves, which is most of them.
    pub fn moving_behind(&self, roots: &[Node], reach: Reach) -> Vec<Node> {
        self.behind_where(roots, reach, true)
    }

    #[inline(never)]
    fn behind_where(&self, roots: &[Node], reach: Reach, must_move: bool) -> Vec<Node> {
        let (mut found, mut next) =
            (Bits::with_room(roots.iter().map(|root| root.0).max().unwrap_or_default()), Vec::with_capacity(64));
        next.extend(roots.iter().filter(|root| found.insert(root.0)));
        while let Some(node) = next.pop() {
            for &operand in self.reached(node, reach) {
                if (!must_move || self.reads_save(operand)) && found.insert(operand.0) {
                    next.push(operand);
                }
            }
        }
        found.numbers().into_iter().map(Node).collect()
    }

    /// Whether an item's flag opens a gate to some counter of the save. If not, owning it changes what nothing reads.
    pub fn hides_counters(&self, is_in_save: Node) -> bool {
        let mut hides = false;
        Self::each_reader(&self.vertices, &self.edges, is_in_save, |reader| {
            hides |= self.operation(reader) == Operation::Gate && self.reads_save(reader);
        });
        hides
    }

    #[inline(always)]
    fn reached(&self, node: Node, reach: Reach) -> &[Node] {
        if reach == Reach::Owned { self.live_operands(node) } else { self.operands(node) }
    }

    /// Those of `roots` and of all that they read which `is_source` accepts, or which read one that it does, in order.
    pub fn between(&self, is_source: &dyn Fn(CounterId) -> bool, roots: &[Node], reach: Reach) -> Vec<Node> {
        let (mut nodes, mut found) = (self.behind(roots, reach), Bits::default());
        nodes.retain(|&node| {
            let is_reached = matches!(self.operation(node), Operation::Input(counter) if is_source(counter))
                || self.reached(node, reach).iter().any(|operand| found.contains(operand.0));
            is_reached && found.insert(node.0)
        });
        nodes
    }
}
