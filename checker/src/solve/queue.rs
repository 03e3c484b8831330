//! Monotone priority queues: nothing pushed is ever below the label last popped.
//!
//! Whether a step improves a label is close to a coin toss, so a branch on it would be the
//! solver's largest cost. `push_if` therefore always writes the entry, and only its count depends
//! on the condition.

/// A queue of 32-bit entries by label.
pub(super) trait Queue {
    /// Adds `entry` where `wanted`. If it is not, `label` may be anything.
    fn push_if(&mut self, wanted: bool, label: u64, entry: u32);
    /// Removes an entry of the least label.
    fn pop(&mut self) -> Option<(u64, u32)>;
}

#[derive(Default)]
struct Bucket<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Bucket<T> {
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, item: T) {
        match self.slots.get_mut(self.len) {
            Some(slot) => *slot = item,
            None => self.grow(item),
        }
        self.len += usize::from(wanted);
    }

    #[cold]
    fn grow(&mut self, item: T) {
        self.slots.resize((2 * self.len).max(32), item);
    }
}

/// Dial's circular buckets, for labels less than [`Ring::SPAN`] above the least.
pub(super) struct Ring {
    buckets: [Bucket<u32>; Self::SPAN],
    least: u64,
    /// How much of the least bucket has been popped.
    popped: usize,
}

impl Ring {
    pub(super) const SPAN: usize = 16;

    pub(super) fn new(least: u64) -> Self {
        Self { buckets: Default::default(), least, popped: 0 }
    }
}

impl Queue for Ring {
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, label: u64, entry: u32) {
        self.buckets[label as usize % Self::SPAN].push_if(wanted, entry);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(u64, u32)> {
        for _ in 0..Self::SPAN {
            let bucket = &mut self.buckets[self.least as usize % Self::SPAN];
            if self.popped < bucket.len {
                self.popped += 1;
                return Some((self.least, bucket.slots[self.popped - 1]));
            }
            (bucket.len, self.popped) = (0, 0);
            self.least += 1;
        }
        None
    }
}

/// A radix heap. Bucket `i` holds the labels whose highest bit that differs from the least label
/// is bit `i - 1`. Bucket 0 holds the least label itself, so a plateau is flooded at no extra cost.
pub(super) struct RadixHeap {
    buckets: [Bucket<(u64, u32)>; 65],
    least: u64,
}

impl RadixHeap {
    pub(super) fn new(least: u64) -> Self {
        Self { buckets: std::array::from_fn(|_| Bucket::default()), least }
    }

    /// Spreads the lowest bucket that is in use over those below it.
    fn refill(&mut self) -> Option<()> {
        let index = self.buckets.iter().position(|bucket| bucket.len > 0)?;
        let Bucket { slots, len } = std::mem::take(&mut self.buckets[index]);
        self.least = slots[..len].iter().map(|&(label, _)| label).min()?;
        for &(label, entry) in &slots[..len] {
            self.push_if(true, label, entry);
        }
        self.buckets[index].slots = slots;
        Some(())
    }
}

impl Queue for RadixHeap {
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, label: u64, entry: u32) {
        let index = u64::BITS - (label ^ self.least).leading_zeros();
        self.buckets[index as usize].push_if(wanted, (label, entry));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(u64, u32)> {
        if self.buckets[0].len == 0 {
            self.refill()?;
        }
        let bucket = &mut self.buckets[0];
        bucket.len -= 1;
        Some(bucket.slots[bucket.len])
    }
}
