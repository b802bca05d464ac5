import { load } from "@matinee/models";
import { render } from "preact";
import { App } from "./components/app.tsx";
import { Failure, Loading } from "./components/splash.tsx";
import { Recommender } from "./recommender.ts";

const { body } = document;

async function download(url: string, onProgress: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      received += chunk.length;
      onProgress(received);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

async function start(): Promise<void> {
  const showProgress = (received: number): void =>
    render(<Loading received={received} total={Number(body.dataset.bytes)} />, body);
  body.replaceChildren();
  showProgress(0);
  try {
    const model = await load(await download(body.dataset.model as string, showProgress));
    render(<App recommender={new Recommender(model)} />, body);
  } catch (error) {
    render(<Failure reason={(error as Error).message} />, body);
  }
}

void start();
