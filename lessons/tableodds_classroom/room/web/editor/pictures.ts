// A teacher's picture, drawn afresh at a size that a class can download. Nothing but its dots stays.

import { readFile } from "../../../../../widgets/tableodds_widgets/core/files";
import { call } from "./calls";

const WIDEST = 1100;
const LARGEST = 250_000;

async function redrawn(file: File): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error(`This browser cannot read ${file.name} as a picture. Save it as PNG or JPEG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const [width, height] = [image.naturalWidth || 600, image.naturalHeight || 600];
  for (let scale = Math.min(1, WIDEST / Math.max(width, height)); ; scale *= 0.8) {
    const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.fillStyle = "#fff"; // or black lines would be lost on a dark page
    pen.fillRect(0, 0, size.width, size.height);
    pen.drawImage(image, 0, 0, size.width, size.height);
    for (const kind of ["image/png", "image/jpeg"]) {
      const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, kind, 0.85));
      if (!blob) throw new Error(`${file.name} is too large for this browser. Use a smaller picture.`);
      if (blob.size <= LARGEST) return blob;
    }
  }
}

/** Returns its name in the lesson. */
export async function addPicture(key: string, file: File): Promise<string> {
  const small = new File([await redrawn(file)], file.name);
  return call({ do: "add_picture", key, file: await readFile(small, LARGEST) });
}
