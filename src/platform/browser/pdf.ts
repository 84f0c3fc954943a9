export async function loadPdfKit(): Promise<PDFKit.PDFDocument> {
  return (await import("pdfkit")).default;
}
