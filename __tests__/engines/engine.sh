#!/bin/sh
# engine.sh NAME [FLAG…]: becomes that engine, with its images in /store and its socket in /run/engine.
name=$1 && shift
export PATH=/usr/sbin:/usr/bin
socket=unix:///run/engine/engine.sock
case $name in
  docker) exec dockerd --data-root=/store/data --host=$socket "$@" ;;
  docker-rootless) exec /usr/share/docker.io/contrib/dockerd-rootless.sh --data-root=/store/data --host=$socket "$@" ;;
  docker-containerd)
    echo '{"features": {"containerd-snapshotter": true}}' >/run/engine/daemon.json
    PATH=/opt/next/usr/sbin:/opt/next/usr/bin:$PATH
    exec dockerd --config-file=/run/engine/daemon.json --data-root=/store/data --host=$socket "$@"
    ;;
  podman*) exec podman --root=/store/data --storage-driver=overlay system service --time=0 $socket ;;
esac
