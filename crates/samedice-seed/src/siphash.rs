//! SipHash-1-3 with 128-bit output: Aumasson and Bernstein, "SipHash: a fast short-input PRF" (2012).

/// A hash in progress, over a message that arrives in whole words and ends with a tag byte.
pub(crate) struct SipHash {
    v: [u64; 4],
    /// The message's length modulo 256, which is all that the padding keeps.
    length: u8,
}

impl SipHash {
    #[inline]
    pub(crate) const fn new([k0, k1]: [u64; 2]) -> Self {
        let v = [
            k0 ^ u64::from_be_bytes(*b"somepseu"),
            k1 ^ u64::from_be_bytes(*b"dorandom") ^ 0xEE,
            k0 ^ u64::from_be_bytes(*b"lygenera"),
            k1 ^ u64::from_be_bytes(*b"tedbytes"),
        ];
        Self { v, length: 0 }
    }

    /// Appends eight bytes, little-endian.
    #[inline]
    pub(crate) const fn write_word(&mut self, word: u64) {
        self.v[3] ^= word;
        self.round();
        self.v[0] ^= word;
        self.length = self.length.wrapping_add(8);
    }

    /// Appends `data` and then `tag`, and gives the hash.
    #[inline]
    pub(crate) const fn finish(mut self, mut data: &[u8], tag: u8) -> [u64; 2] {
        while let Some((word, rest)) = data.split_first_chunk() {
            self.write_word(u64::from_le_bytes(*word));
            data = rest;
        }
        let tail_length = data.len() as u8 + 1;
        let length = self.length.wrapping_add(tail_length);
        let mut tail = tag as u64;
        while let [rest @ .., last] = data {
            tail = tail << 8 | *last as u64;
            data = rest;
        }
        if tail_length == 8 {
            self.write_word(tail);
            tail = 0;
        }
        self.write_word(tail | (length as u64) << 56);

        self.v[2] ^= 0xEE;
        let first = self.squeeze();
        self.v[1] ^= 0xDD;
        [first, self.squeeze()]
    }

    #[inline]
    const fn squeeze(&mut self) -> u64 {
        self.round();
        self.round();
        self.round();
        self.v[0] ^ self.v[1] ^ self.v[2] ^ self.v[3]
    }

    #[inline]
    const fn round(&mut self) {
        let [mut a, mut b, mut c, mut d] = self.v;
        a = a.wrapping_add(b);
        c = c.wrapping_add(d);
        b = b.rotate_left(13) ^ a;
        d = d.rotate_left(16) ^ c;
        c = c.wrapping_add(b);
        a = a.rotate_left(32).wrapping_add(d);
        b = b.rotate_left(17) ^ c;
        d = d.rotate_left(21) ^ a;
        self.v = [a, b, c.rotate_left(32), d];
    }
}
