// What the first bytes of a picture say. A browser tells a picture's size only after decoding it,
// which is too late to refuse a huge one.

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface PictureFormat {
  readonly name: string;
  readonly signature: RegExp;
  /** Throws a `RangeError` when the file ends too early. */
  readonly size: (file: DataView) => Size;
}

const FORMATS: readonly PictureFormat[] = [
  {
    name: "PNG",
    signature: /^\x89PNG/,
    size: (file) => ({ width: file.getUint32(16), height: file.getUint32(20) }),
  },
  { name: "JPEG", signature: /^\xff\xd8\xff/, size: jpegSize },
  {
    name: "GIF",
    signature: /^GIF8[79]a/,
    size: (file) => ({ width: file.getUint16(6, true), height: file.getUint16(8, true) }),
  },
  { name: "WebP", signature: /^RIFF.{4}WEBP/s, size: webpSize },
];

/** Whether a file is a PNG, JPEG, GIF or WebP picture, whatever its name. */
export function isPicture(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

export function formatOf(bytes: Uint8Array): PictureFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return FORMATS.find(({ signature }) => signature.test(head));
}

function jpegSize(file: DataView): Size {
  for (let at = 2; ;) {
    const marker = file.getUint8(at + 1);
    const isFrame = marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
    if (file.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (isFrame) return { width: file.getUint16(at + 7), height: file.getUint16(at + 5) };
    else at += 2 + file.getUint16(at + 2);
  }
}

function webpSize(file: DataView): Size {
  const kind = String.fromCharCode(file.getUint8(15));
  if (kind === "X")
    return { width: (file.getUint32(23, true) >>> 8) + 1, height: (file.getUint32(26, true) >>> 8) + 1 };
  if (kind !== "L") return { width: file.getUint16(26, true) & 0x3fff, height: file.getUint16(28, true) & 0x3fff };
  const bits = file.getUint32(21, true);
  return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
}
