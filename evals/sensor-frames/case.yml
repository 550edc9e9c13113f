version: 1
labels: model-labelled
about: A rewrite loses a size guard, which the second push restores; a length is narrowed against a limit in an unchanged file.
title: Decode frames from a stream, and add labels
body: |
  TCP gives us frames in pieces, so `Decoder` buffers until one is whole. It replaces `decode`, whose only caller was `Session`.
  Sensors can also send a label for a channel.
rounds:
  - message: Decode frames from a stream, and add labels
  - message: Report buffered bytes, and tidy the decoder
gold:
  - id: frame-limit
    says: The MAX_FRAME check is gone, so a peer that announces a 4 GiB frame makes the decoder buffer all that it sends.
    path: src/frame.rs
    quote: 'if self.buffer.len() - HEADER < length {'
    also:
      - { path: src/frame.rs, quote: 'let length = u32::from_be_bytes(*header) as usize;' }
      - { path: src/frame.rs, quote: 'self.buffer.extend_from_slice(bytes);' }
    fixed-in: 2
    severity: high
    category: resource
  - id: label-length
    says: A Name holds up to 100 characters, which can be 400 bytes, so its length wraps in a u8 and a long non-Latin title is cut short or refused when it is decoded.
    path: src/message.rs
    quote: 'out.push(text.len() as u8);'
    severity: medium
    category: logic
