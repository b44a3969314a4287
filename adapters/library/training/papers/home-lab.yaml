entries:
  - question: "network: Addresses"
    answer: "router | 10.0.0.1\nnas | 10.0.0.20\nprinter | 10.0.0.31"
    messages: |
      ip of the storage box
      where do i reach the printer
      whats my gateway
      welche IP hat das NAS
  - question: "network: VLANs"
    answer: "20 is IoT, no outbound access. 30 is visitors, capped at 10 Mbit."
    messages: |
      why cant my smart plug get online
      friend says wifi is slow at mine
      which segment do the bulbs go in
      en qué red van los invitados
  - question: "network: Remote access"
    answer: "WireGuard on UDP 51900. Peers: phone, laptop. Nothing else forwarded."
    messages: |
      how do i get in from outside
      vpn port?
      which devices can tunnel home
      quels ports sont ouverts
  - question: "backups: Schedule"
    answer: "Restic nightly at 02.30. Retention 7 daily, 12 monthly. Media folder excluded."
    messages: |
      are my movies backed up
      how far back can i recover
      why are the disks busy in the middle of the night
      когда запускается бэкап
  - question: "backups: Offsite"
    answer: "USB disk swapped quarterly, stored at Ingrid's. Last swap 4 October."
    messages: |
      if the house burns down wheres my data
      when did i last rotate the external drive
      who has my other copy
      waar ligt mijn externe schijf
  - question: "backups: Restore"
    answer: "Mount the repository at /mnt/restore and copy out. Passphrase is on paper in the red binder."
    messages: |
      deleted a file by acident how do i get it back
      where did i write the restic password
      steps to recover a folder
      come recupero un file cancellato
  - question: "hardware: NAS"
    answer: "Four 8 TB drives, RAIDZ1. Bay 3 replaced in June. One cold spare in the desk drawer."
    messages: |
      which disk did i swap
      do i have an extra hdd lying around
      how big are my drives
      quantos discos tem o NAS
  - question: "hardware: UPS"
    answer: "Runtime about 22 minutes. Hosts shut down at 30% charge."
    messages: |
      blackout, how long have i got
      do the servers turn off by themselves in a power cut
      at what battery level does it all stop
      wie lange hält die USV
  - question: "hardware: Mini PC"
    answer: "32 GB RAM, both slots occupied. F7 for boot menu."
    messages: |
      can i add another memory stick
      which key to start from usb
      how much ram in the little box
      cuánta memoria tiene el mini pc
  - question: "services: Media"
    answer: "Jellyfin on port 8096, container 104. Hardware transcoding off since the kernel upgrade."
    messages: |
      why does streaming max out the cpu
      where does the film server run
      jelyfin port
      sur quel conteneur tournent mes films
  - question: "services: DNS"
    answer: "Pi-hole runs on the Pi in the hall cupboard. Shop links need whitelisting under Domains."
    messages: |
      wife says shopping links dont open
      where is the adblocker physically
      how do i unblock a site
      как разблокировать сайт дома
  - question: "services: Certificates"
    answer: "Wildcard renewed by cron every 60 days. Proxy must be reloaded manually afterwards."
    messages: |
      browser says my site is expired though it renewed
      how often does ssl refresh
      do i need to do anything after a new cert
      wie wird mein Zertifikat erneuert
  - question: "registrar invoice"
    answer: "Domain renewal, two years, €26. Expires 19 August. Auto-renew disabled."
    messages: |
      when does my web address run out
      will the domain extend on its own
      what did i pay for the name
      quando scade il dominio
  - question: "notes"
    answer: "After an outage start the switch, then NAS, then hypervisor, otherwise VMs hang on mounts."
    messages: |
      what do i turn on first
      power came back and the virtual machines are stuck
      boot order for the rack
      em que ordem ligo os servidores
unanswered: |
  router admin password
  how much space is free on the nas
  which toner does my printer take
  what port is grafana on
  how many watts does the rack draw
  did last nights backup succeed
  when did i buy the ups
  cpu model in the mini pc
  my public ip
  which wifi channel am i on
  are the drives under warranty
  where do camera recordings go
  welche Firmware hat der Switch
  qué versión de jellyfin tengo
  où est hébergé mon mail
  ingrids address
  my zigbee stick model
  how is the ssh config set up
  what is a vlan
  zfs vs btrfs
  how does dns work
  is wireguard better than openvpn
  who makes the raspberry pi
  what is ecc ram
  was bedeutet RAID
  how long do ssds last
  что такое контейнер
  what makes a good passphrase
  write a bash loop to rename files
  8 times 4 minus 8
  remind me to dust the rack
  name ideas for a server
  are you awake
  merci beaucoup
  write a limerick about linux
