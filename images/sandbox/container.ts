import type Docker from 'dockerode';
import type { Engine } from '../engine/connect.ts';
import { ENDS_WITH_OUR_CONNECTION } from '../engine/containers.ts';
import { SUPERVISOR_PATH } from '../recipes/supervisor.ts';
import { USER_ID } from './command.ts';

/** A writable folder in memory. All else in a container is read-only. */
export interface Folder {
  sizeMb: number;
  /** Whether programs may write to it. Otherwise only `put` can, as root. */
  writable?: boolean;
  executable?: boolean;
}

export interface SandboxOptions {
  /** What the container is for: `oracle`, `workspace`, `build`, `judge` and so on. */
  role: string;
  /** The id of the task that it serves. Like the role, it becomes a label of the container. */
  task?: string;
  /** The memory of its programs together. Room for the folders is added. */
  memoryMb: number;
  /** Processes and threads. Default 256. */
  processes?: number;
  /** The folders, by path. `/tmp` is always there and writable, with 64 MB unless given here. */
  folders?: Record<string, Folder>;
}

/** The supervisor empties these after each program that runs alone. */
export const SCRATCH_FOLDERS = ['/tmp', '/dev/shm', '/dev/mqueue'];
export const FILES_PER_FOLDER = 32_768;
const SHARED_MEMORY_MB = 16;

/** Memory for the supervisor itself, and for what a program can allocate between two of its checks. */
const HEADROOM_MB = 128;

/** Only the supervisor has these. A program loses them all when it becomes the unprivileged user. */
const CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'KILL', 'SETGID', 'SETUID'];

/** Podman mounts these writable unless told otherwise, and one case could leave files there for the next. */
const PODMAN_MOUNTS = { '/run': 'ro,size=64k', '/var/tmp': 'ro,size=64k' };

/** Podman knows neither `uid` nor `nr_inodes`. So there a writable folder is open to all, with no limit on files. */
function mountOptions(path: string, { sizeMb, writable, executable }: Folder, isPodman: boolean): string {
  const isOpenToAll = path === '/tmp' || (writable && isPodman);
  const access = isOpenToAll ? 'mode=1777' : writable ? `mode=755,uid=${USER_ID},gid=${USER_ID}` : 'mode=755';
  const files = isPodman ? '' : `,nr_inodes=${FILES_PER_FOLDER}`;
  return `rw,nosuid,nodev,${executable ? 'exec' : 'noexec'},size=${Math.ceil(sizeMb)}m${files},${access}`;
}

export function containerOptions(
  { isPodman }: Pick<Engine, 'isPodman'>,
  image: string,
  options: SandboxOptions,
): Docker.ContainerCreateOptions {
  const folders = Object.entries({ '/tmp': { sizeMb: 64 }, ...options.folders });
  const foldersMb = folders.reduce((sum, [, folder]) => sum + folder.sizeMb, SHARED_MEMORY_MB);
  const memory = Math.ceil(options.memoryMb + foldersMb + HEADROOM_MB) * 2 ** 20;
  const mounts = Object.fromEntries(folders.map(([path, folder]) => [path, mountOptions(path, folder, isPodman)]));
  return {
    ...ENDS_WITH_OUR_CONNECTION,
    Image: image,
    Entrypoint: [SUPERVISOR_PATH],
    Cmd: ['serve', ...SCRATCH_FOLDERS],
    User: '0:0',
    WorkingDir: '/',
    Hostname: 'sandbox',
    Labels: { 'portjudge.role': options.role, ...(options.task && { 'portjudge.task': options.task }) },
    Healthcheck: { Test: ['NONE'] },
    // `NetworkMode: none` alone still sets up a network, which takes half of a container's start.
    NetworkDisabled: true,
    HostConfig: {
      AutoRemove: true,
      Init: false,
      NetworkMode: 'none',
      IpcMode: 'private',
      ReadonlyRootfs: true,
      CapDrop: ['ALL'],
      CapAdd: CAPABILITIES,
      // The supervisor sets this for each program. Podman's own setting makes AppArmor deny the supervisor's `kill`.
      SecurityOpt: isPodman ? [] : ['no-new-privileges'],
      Memory: memory,
      MemorySwap: memory,
      PidsLimit: options.processes ?? 256,
      ShmSize: SHARED_MEMORY_MB * 2 ** 20,
      Tmpfs: isPodman ? { ...PODMAN_MOUNTS, ...mounts } : mounts,
    },
  };
}
