//! Decodes the one LZMA stream that the build writes. The engine's first call waits for this.
//!
//! The decoders in JavaScript take four times as long, and those on crates.io add 7 KB or more to a page. This one has
//! only the settings that `lzma1` compresses with: 3 bits of the last byte and 2 of the position as context.
#![cfg_attr(target_family = "wasm", no_std)]

const HEADER_LENGTH: usize = 13;

// Where each kind of decision keeps its chances.
const IS_COPY: usize = 0;
const IS_RECENT: usize = 48;
const IS_OLDER: usize = 60;
const IS_LONG: usize = 96;
const SLOT: usize = 144;
const NEAR: usize = 400;
const LOW_BITS: usize = 528;
const LENGTH: usize = 544;
const RECENT_LENGTH: usize = 866;
const LITERAL: usize = 1188;

struct Decoder<'a> {
    packed: core::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
    /// Of a 0, out of 2,048.
    chances: [u16; 8192],
}

impl Decoder<'_> {
    #[inline(always)]
    fn shift(&mut self) {
        self.range <<= 8;
        self.code = self.code << 8 | u32::from(self.packed.next().copied().unwrap_or_default());
    }

    /// Narrows the range to the side of `bound` that the code is on, and returns 1 for the far side, which is `beyond` wide.
    #[inline(always)]
    fn split(&mut self, bound: u32, beyond: u32) -> usize {
        let is_beyond = self.code >= bound;
        (self.range, self.code) = if is_beyond { (beyond, self.code - bound) } else { (bound, self.code) };
        if self.range < 1 << 24 {
            self.shift();
        }
        is_beyond.into()
    }

    fn bit(&mut self, at: usize) -> usize {
        let chance = self.chances[at % 8192];
        let bound = (self.range >> 11) * u32::from(chance);
        let bit = self.split(bound, self.range - bound);
        self.chances[at % 8192] = if bit == 1 { chance - (chance >> 5) } else { chance + ((2048 - chance) >> 5) };
        bit
    }

    fn number(&mut self, at: usize, bits: usize) -> usize {
        (0..bits).fold(1, |path, _| 2 * path + self.bit(at + path)) - (1 << bits)
    }

    fn reversed_number(&mut self, at: usize, bits: usize) -> usize {
        self.number(at, bits).reverse_bits() >> (usize::BITS as usize - bits)
    }

    /// After a copy, the byte that would have come next in it is a hint for as long as the two agree.
    fn hinted_byte(&mut self, at: usize, hint: usize) -> usize {
        (0..8).rev().fold(1, |path, place| {
            let table = if path == (hint | 0x100) >> (place + 1) { 0x100 << (hint >> place & 1) } else { 0 };
            2 * path + self.bit(at + table + path)
        })
    }

    fn length(&mut self, at: usize, phase: usize) -> usize {
        match (0..2).find(|choice| self.bit(at + choice) == 0) {
            Some(choice) => 2 + 8 * choice + self.number(at + 2 + 32 * choice + 8 * phase, 3),
            None => 18 + self.number(at + 66, 8),
        }
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.number(SLOT + 64 * (length - 2).min(3), 6);
        if slot < 4 {
            return slot;
        }
        let bits = slot / 2 - 1;
        let least = (2 | slot & 1) << bits;
        if slot < 14 {
            return least + self.reversed_number(NEAR + least - slot, bits);
        }
        let middle = (4..bits).fold(0, |middle, _| 2 * middle + self.split(self.range / 2, self.range / 2));
        least + 16 * middle + self.reversed_number(LOW_BITS, 4)
    }

    /// Nothing if the stream leads outside the bytes.
    fn fill(&mut self, bytes: &mut [u8]) -> Option<()> {
        // The state sums up the last few steps, and is below 7 after a single byte. The last four distances are kept.
        let (mut at, mut state, mut recent) = (0, 0_usize, [0; 4]);
        while at < bytes.len() {
            let phase = at % 4;
            if self.bit(IS_COPY + 4 * state + phase) == 0 {
                let earlier = |back: usize| bytes.get(at.wrapping_sub(1 + back)).map_or(0, |&byte| usize::from(byte));
                let table = LITERAL + 0x300 * (earlier(0) >> 5);
                let byte = if state < 7 { self.number(table, 8) } else { self.hinted_byte(table, earlier(recent[0])) };
                bytes[at] = byte as u8;
                (at, state) = (at + 1, state.saturating_sub(if state < 10 { 3 } else { 6 }));
                continue;
            }
            let is_recent = self.bit(IS_RECENT + state) == 1;
            let age = (0..3).find(|age| is_recent && self.bit(IS_OLDER + 12 * age + state) == 0).unwrap_or(3);
            let is_one_byte = age == 0 && self.bit(IS_LONG + 4 * state + phase) == 0;
            let length =
                if is_one_byte { 1 } else { self.length(if is_recent { RECENT_LENGTH } else { LENGTH }, phase) };
            let back = if is_recent { recent[age % 4] } else { self.distance(length) };
            (0..age).rev().for_each(|older| recent[(older + 1) % 4] = recent[older % 4]);
            recent[0] = back;
            state = usize::from(is_recent) + if state < 7 { 7 + usize::from(is_one_byte) } else { 10 };
            for _ in 0..length {
                *bytes.get_mut(at)? = *bytes.get(at.wrapping_sub(1 + back))?;
                at += 1;
            }
        }
        Some(())
    }
}

/// Fills the `length` bytes that follow the packed ones, and returns whether it could.
///
/// # Safety
///
/// That much memory must be there, and be nobody else's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(start: *mut u8, packed_length: usize, length: usize) -> bool {
    // SAFETY: the caller has promised it.
    let memory = unsafe { core::slice::from_raw_parts_mut(start, packed_length + length) };
    let Some((packed, bytes)) = memory.split_at_mut_checked(packed_length) else { return false };
    let Some(stream) = packed.get(HEADER_LENGTH..) else { return false };
    let mut decoder = Decoder { packed: stream.iter(), range: 0, code: 0, chances: [1024; 8192] };
    (0..5).for_each(|_| decoder.shift());
    decoder.range = u32::MAX;
    decoder.fill(bytes).is_some()
}

#[cfg(target_family = "wasm")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
