import { createRequire } from "node:module";

/** Required, as fontkit is: pdfkit loads fontkit, and Node cannot require a module while an import of it is under way. */
export async function loadPdfKit(): Promise<PDFKit.PDFDocument> {
  return createRequire(import.meta.url)("pdfkit") as PDFKit.PDFDocument;
}
