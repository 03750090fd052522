//! The nodes that wait to be worked out, taken in order.

use super::Node;

/// One bit for each node, and one for each word of those, so that finding the next skips 4,096 nodes at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Pending {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// No node before this one waits.
    from: u32,
}

impl Pending {
    #[inline]
    pub fn make_room(&mut self, nodes: usize) {
        if nodes > self.words.len() * 64 {
            self.words.resize(nodes.div_ceil(1024) * 16, 0);
            self.summary.resize(self.words.len().div_ceil(64), 0);
        }
    }

    #[inline]
    pub fn insert(&mut self, node: Node) {
        let word = node.index() / 64;
        self.words[word] |= 1 << (node.0 % 64);
        self.summary[word / 64] |= 1 << (word % 64);
        self.from = self.from.min(node.0);
    }

    pub fn is_empty(&self) -> bool {
        self.summary.iter().all(|&group| group == 0)
    }

    #[inline]
    pub fn may_hold_up_to(&self, last: Node) -> bool {
        self.from <= last.0
    }

    #[inline]
    pub fn take_first_up_to(&mut self, last: Node) -> Option<Node> {
        let Some(group) = (self.from as usize / 4096..self.summary.len()).find(|&group| self.summary[group] != 0)
        else {
            self.from = u32::MAX;
            return None;
        };
        let word = group * 64 + self.summary[group].trailing_zeros() as usize;
        let bits = &mut self.words[word];
        self.from = word as u32 * 64 + bits.trailing_zeros();
        if self.from > last.0 {
            return None;
        }
        *bits &= *bits - 1;
        if *bits == 0 {
            self.summary[group] &= !(1 << (word % 64));
        }
        Some(Node(self.from))
    }
}
