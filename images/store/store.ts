import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type Docker from 'dockerode';
import { InputError, messageOf } from '../../specs/errors.ts';
import { writeByDraft } from '../../specs/files/folder.ts';
import { followProgress, inspectImage, tagImage } from '../build/registry.ts';
import { officialImage } from '../build/roots.ts';
import { statusOf } from '../engine/connect.ts';
import { LABEL } from '../engine/containers.ts';
import { NODE_RELEASES } from '../recipes/node.ts';
import { DEBIAN } from '../recipes/recipe.ts';

export interface StoredImage {
  tag: string;
  id: string;
  /** The size, including layers that other images share. */
  bytes: number;
}

/** The images that we made on this engine. Podman puts a registry's name before theirs. */
export async function listImages(docker: Docker): Promise<StoredImage[]> {
  const images = await docker.listImages({ filters: { label: [LABEL] } });
  return images
    .toSorted((a, b) => b.Created - a.Created)
    .flatMap(({ RepoTags, Id, Size }) => (RepoTags ?? []).map((tag) => ({ tag, id: Id, bytes: Size })))
    .filter(({ tag }) => /^([^/]+\/)?portjudge\/[^/]+$/.test(tag));
}

async function allTags(docker: Docker): Promise<string[]> {
  const tags = (await listImages(docker)).map(({ tag }) => tag);
  const nodes = Object.values(NODE_RELEASES).map((version) => officialImage({ root: 'node', version }));
  for (const root of [officialImage(DEBIAN), ...nodes]) {
    if (await inspectImage(docker, root)) tags.push(root);
  }
  return tags;
}

/** Writes images to one tar file: by default all of ours, and the pulled roots. */
export async function saveImages(docker: Docker, file: string, tags?: string[]): Promise<void> {
  const names = tags ?? (await allTags(docker));
  if (names.length === 0) throw new InputError([{ file, message: 'the engine has no image of ours to save' }]);
  // dockerode can only save one name at a time.
  const request = {
    path: '/images/get?',
    options: { names },
    method: 'GET',
    isStream: true,
    statusCodes: { 200: true },
  };
  const archive = await new Promise<NodeJS.ReadableStream>((resolve, reject) => {
    docker.modem.dial(request, (error, stream) => (error ? reject(error) : resolve(stream as NodeJS.ReadableStream)));
  });
  await writeByDraft(file, (draft) => pipeline(archive, createWriteStream(draft)));
}

export async function loadImages(docker: Docker, file: string): Promise<void> {
  try {
    await followProgress(await docker.loadImage(createReadStream(file)), () => undefined);
  } catch (error) {
    throw new InputError([{ file, message: `expected a file from \`portjudge images --save\`: ${messageOf(error)}` }]);
  }
  // Podman may have saved our names with `localhost/` before them, and Docker takes that for another image.
  for (const { tag, id } of await listImages(docker)) {
    const plain = tag.replace(/^[^/]+\/(?=portjudge\/)/, '');
    if (plain !== tag && (await inspectImage(docker, plain))?.Id !== id) await tagImage(docker, id, plain);
  }
}

/** Removes our images and counts them. One that another image or a container needs stays. */
export async function removeImages(docker: Docker): Promise<number> {
  let removed = 0;
  for (const { tag } of await listImages(docker)) {
    try {
      await docker.getImage(tag).remove();
      removed += 1;
    } catch (error) {
      if (![404, 409].includes(statusOf(error) ?? 0)) throw error;
    }
  }
  return removed;
}
