#!/bin/sh
# make-root.sh amd64|arm64 FOLDER: fetches from Debian what a guest is made of.
set -eu
architecture=$1 folder=$2
mirror=${PORTJUDGE_DEBIAN_MIRROR:-http://deb.debian.org/debian}

# choose_release SUITE: points apt at that release alone, and away from this host's own lists.
choose_release() {
  mkdir -p "$folder/apt/lists/partial" "$folder/apt/debs"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $1 main" >"$folder/apt/sources.list"
  cat >"$folder/apt/config" <<END
Dir::Etc::SourceList "$folder/apt/sources.list"; Dir::Etc::SourceParts "-";
Dir::State::Lists "$folder/apt/lists"; Dir::State::Status "/dev/null"; Dir::Cache "$folder/apt";
APT::Architecture "$architecture"; APT::Architectures "$architecture"; APT::Sandbox::User "root";
Acquire::Languages "none";
END
  export APT_CONFIG="$folder/apt/config"
  apt-get update -qq
}

# unpack INTO PACKAGE…: the files of these packages, without their dependencies.
unpack() {
  into=$1 && shift
  (cd "$folder/apt/debs" && apt-get download -qq "$@")
  for package in "$folder"/apt/debs/*.deb; do dpkg-deb --extract "$package" "$into"; done
  rm -r "$folder/apt"
}

if [ "$architecture" = arm64 ]; then
  choose_release trixie
  kernel=$(apt-cache depends --recurse --important linux-image-cloud-arm64 | grep -E '^linux-(image|binary)-[0-9]')
  # shellcheck disable=SC2086 # The list is meant to be split.
  unpack "$folder/root" busybox-static $kernel
  cp "$folder"/root/boot/vmlinuz-* "$folder/kernel"
  cp "$folder/root/usr/bin/busybox" "$folder/busybox"
  rm -r "$folder/root"
  exit
fi

system=linux-image-cloud-amd64,tiny-initramfs,systemd-sysv,udev,kmod,dbus-user-session,libpam-systemd,apparmor
network=iproute2,iptables,nftables,socat,procps
engines=docker.io,docker-cli,podman,crun,netavark,uidmap,rootlesskit,slirp4netns,passt,fuse-overlayfs
mmdebstrap --quiet --variant=minbase --include="$system,$network,$engines" \
  --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
  trixie "$folder/root" "$mirror"

# Debian's next release has a Docker that is new enough to keep its images in containerd.
choose_release forky
mkdir -p "$folder/root/opt/next"
unpack "$folder/root/opt/next" docker.io containerd runc

cd "$folder/root"
chroot . useradd --create-home --uid 1500 user
mkdir -p store var/lib/systemd/linger etc/systemd/system.conf.d
touch var/lib/systemd/linger/user
printf '[Manager]\nDefaultTimeoutStartSec=900\nDefaultDeviceTimeoutSec=900\n' >etc/systemd/system.conf.d/slow.conf
cat >etc/systemd/system/shell.service <<'END'
[Unit]
Description=Runs what the host sends
After=user@1500.service apparmor.service
[Service]
ExecStartPre=modprobe virtio_net
ExecStartPre=ip address add 10.0.2.15/24 dev eth0
ExecStartPre=ip link set eth0 up
ExecStart=socat -t 900 TCP-LISTEN:2000,fork EXEC:/bin/sh,stderr
[Install]
WantedBy=multi-user.target
END
# The tests start each engine themselves, and timers would only cost emulated time.
rm -f etc/systemd/system/*.wants/docker* etc/systemd/system/*.wants/containerd* etc/systemd/*/*.wants/podman* etc/systemd/system/*.wants/*.timer
chroot . systemctl --quiet enable shell.service
cp boot/vmlinuz-* ../kernel
mke2fs -q -F -t ext4 -d . ../root.img 4G
