// A picture's format, by its first bytes. A file that is damaged further on, or that nothing here decodes, still gets its name.

/* oxlint-disable no-control-regex -- The bytes are matched as characters. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  AVIF: /^\0.{3}ftyp.{0,24}?avi[fs]/s,
  HEIC: /^\0.{3}ftyp(he[iv].|m[is]f1)/s,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  SVG: /^(\xef\xbb\xbf)?\s*(<(?!!doctype html)[?!].*?)?<svg[\s>]/is,
  BMP: /^BM.{4}\0{4}/s,
  ICO: /^\0\0\x01\0[^\0]\0/,
  "JPEG XL": /^(\xff\x0a|\0\0\0\x0cJXL )/,
  PSD: /^8BPS\0/,
  PDF: /^%PDF-/,
  EPS: /^(%!PS|\xc5\xd0\xd3\xc6)/,
};

export type PictureFormat = keyof typeof SIGNATURES;

/** Long enough for the comments that editors put before an SVG's first element. */
export const HEAD_BYTES = 8192;

/** Whether a file is a picture, whatever its name. */
export function isPicture(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

export function formatOf(bytes: Uint8Array): PictureFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((format) => SIGNATURES[format].test(head));
}
