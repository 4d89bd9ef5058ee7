import type Docker from 'dockerode';
import { TIED_TO_US } from '../engine/containers.ts';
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
  /** For its programs together. Room for the folders is added. */
  memoryMb: number;
  /** Processes and threads. Default 256. */
  processes?: number;
  /** By path. `/tmp` is always there and writable, with 64 MB unless given here. */
  folders?: Record<string, Folder>;
}

const SCRATCH_FOLDERS = ['/tmp', '/dev/shm', '/dev/mqueue'];
const SHARED_MEMORY_MB = 16;

/** The supervisor's own needs, and what a program can take between two looks at it. */
const HEADROOM_MB = 128;

/** For the supervisor alone: a program loses them all when it becomes the unprivileged user. */
const CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'KILL', 'SETGID', 'SETUID'];

function mountOptions(path: string, { sizeMb, writable, executable }: Folder): string {
  const access = path === '/tmp' ? 'mode=1777' : writable ? `mode=755,uid=${USER_ID},gid=${USER_ID}` : 'mode=755';
  return `rw,nosuid,nodev,${executable ? 'exec' : 'noexec'},size=${Math.ceil(sizeMb)}m,nr_inodes=32768,${access}`;
}

export function containerOptions(image: string, options: SandboxOptions): Docker.ContainerCreateOptions {
  const folders = Object.entries({ '/tmp': { sizeMb: 64 }, ...options.folders });
  const foldersMb = folders.reduce((sum, [, folder]) => sum + folder.sizeMb, SHARED_MEMORY_MB);
  const memory = Math.ceil(options.memoryMb + foldersMb + HEADROOM_MB) * 2 ** 20;
  return {
    ...TIED_TO_US,
    Image: image,
    Entrypoint: [SUPERVISOR_PATH],
    Cmd: ['serve', ...SCRATCH_FOLDERS],
    User: '0:0',
    WorkingDir: '/',
    Hostname: 'sandbox',
    Labels: { 'portjudge.role': options.role },
    Healthcheck: { Test: ['NONE'] },
    // Beside `NetworkMode: none` this skips the engine's network set-up, which is half of a container's start.
    NetworkDisabled: true,
    HostConfig: {
      AutoRemove: true,
      Init: false,
      NetworkMode: 'none',
      IpcMode: 'private',
      ReadonlyRootfs: true,
      CapDrop: ['ALL'],
      CapAdd: CAPABILITIES,
      SecurityOpt: ['no-new-privileges'],
      Memory: memory,
      MemorySwap: memory,
      PidsLimit: options.processes ?? 256,
      ShmSize: SHARED_MEMORY_MB * 2 ** 20,
      Tmpfs: Object.fromEntries(folders.map(([path, folder]) => [path, mountOptions(path, folder)])),
    },
  };
}
